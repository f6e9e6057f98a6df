/**
 * Judges any DSH plugin, built with Tenon or not, without running its code.
 * @module
 */
import type { RuleDoc } from "./rule.ts";
import { rules as allRules } from "./rules/mod.ts";

export { type CheckOptions, checkPackage } from "./check-package.ts";
export type { Finding, Severity } from "./finding.ts";
export { toSarif } from "./report/sarif.ts";
export { formatText } from "./report/text.ts";
export type { RuleDoc } from "./rule.ts";

/** What each rule asks for and why, with a bad and a good example. */
export const rules: readonly RuleDoc[] = allRules;
