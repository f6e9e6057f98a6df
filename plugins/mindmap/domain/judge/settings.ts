import type { Settings } from "../settings.ts";
import type { Language } from "./operation.ts";

/** The part of the plugin's settings that model judging reads. */
export type JudgeSettings = Omit<Settings, "mode" | "language"> & { readonly language: Language };

/** The settings as a page sees them: the prompts are in its language until the user chooses one. */
export function judgeSettingsOf(settings: Settings, pageLanguage: Language): JudgeSettings {
  return { ...settings, language: settings.language === "auto" ? pageLanguage : settings.language };
}

/** How much one call may quote, which keeps the prompts well under `bytes` with the built-in templates. */
export const JUDGE_LIMITS = {
  /** Bytes of a request, and of the two prompts together. */
  bytes: 256 * 1024,
  /** Characters of each question and answer. */
  quotedChars: 2000,
  /** Latest turns that the state lists, besides the roots of their branches. */
  stateTurns: 200,
} as const;
