import type { Language } from "./operation.ts";

/** The part of the plugin's settings that model judging reads. */
export interface JudgeSettings {
  /** 0 means no limit. */
  readonly maxDepth: number;
  readonly nodeMaxChars: number;
  /** The language of the built-in prompts and of the model's names for turns. */
  readonly language: Language;
  readonly outputFormat: "markdown" | "json";
  readonly temperature: number;
  readonly maxTokens: number;
  readonly timeoutMs: number;
  readonly turnLimit: number;
  /** Empty means DSH's default. */
  readonly provider: string;
  readonly model: string;
  /** The user's own prompts. Empty means the built-in one of `language`. */
  readonly systemPrompt: string;
  readonly userTemplate: string;
}

export const JUDGE_DEFAULTS: JudgeSettings = {
  maxDepth: 5,
  nodeMaxChars: 15,
  language: "zh",
  outputFormat: "markdown",
  temperature: 0.3,
  maxTokens: 700,
  timeoutMs: 90_000,
  turnLimit: 24,
  provider: "",
  model: "",
  systemPrompt: "",
  userTemplate: "",
};

/** What one call may cost, whatever the settings say. */
export const JUDGE_LIMITS = {
  /** Bytes of a request, and of the two prompts together. */
  bytes: 256 * 1024,
  temperature: { min: 0, max: 1 },
  maxTokens: { min: 1, max: 2000 },
  timeoutMs: { min: 5000, max: 300_000 },
  /** Characters of each question and answer that a prompt quotes. */
  quotedChars: 2000,
  /** Latest turns that the state lists, besides the roots of their branches. */
  stateTurns: 200,
} as const;
