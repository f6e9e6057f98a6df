import type { Settings } from "../settings.ts";

/** The part of the plugin's settings that model judging reads. */
export type JudgeSettings = Omit<Settings, "mode">;

/** How much one call may quote, which keeps the prompts well under `bytes` with the built-in templates. */
export const JUDGE_LIMITS = {
  /** Bytes of a request, and of the two prompts together. */
  bytes: 256 * 1024,
  /** Characters of each question and answer. */
  quotedChars: 2000,
  /** Latest turns that the state lists, besides the roots of their branches. */
  stateTurns: 200,
} as const;
