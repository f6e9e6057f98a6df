export { DEFAULT_PROMPTS, type Prompts } from "./default-prompts.ts";
export { type Fragment, fragmentOf, writeFragment } from "./fragment.ts";
export { type Language, MARKERS, type Operation } from "./operation.ts";
export { type Parsed, type ParseFailure, parseFragment } from "./parse.ts";
export { placeFragment, type Verdict } from "./place.ts";
export { systemPromptOf, templatesOf, userPromptOf } from "./prompt.ts";
export { type CallError, type Judgment, runJudge, type RunProgress } from "./run.ts";
export { JUDGE_DEFAULTS, JUDGE_LIMITS, type JudgeSettings } from "./settings.ts";
export { type JudgeTurn, labelOf, renderState } from "./state.ts";
