import { DEFAULT_PROMPTS, PROMPT_WORDS, type Prompts } from "./default-prompts.ts";
import { writeFragment } from "./fragment.ts";
import { JUDGE_LIMITS, type JudgeSettings } from "./settings.ts";
import { type JudgeTurn, labelOf, renderState } from "./state.ts";

/** Fills a template in one pass, so that a placeholder inside a user's text stays text. Unknown ones stay too. */
function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{\{([A-Z_]+)\}\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}

/** A long text keeps its start and its end, where the request and the conclusion are. */
function quote(text: string): string {
  const half = JUDGE_LIMITS.quotedChars / 2;
  return (text.length > 2 * half ? `${text.slice(0, half)}…${text.slice(1 - half)}` : text).trim().toWellFormed();
}

function configurationOf({ maxDepth, nodeMaxChars, language, outputFormat }: JudgeSettings): Record<string, string> {
  return {
    MAX_DEPTH: String(maxDepth || PROMPT_WORDS[language].unlimited),
    NODE_MAX_CHARS: String(nodeMaxChars),
    LANGUAGE: language,
    OUTPUT_FORMAT: outputFormat,
  };
}

/** The templates in force: the user's own, else the built-in ones. */
export function templatesOf(settings: JudgeSettings): Prompts {
  const builtIn = DEFAULT_PROMPTS[settings.language];
  return {
    systemPrompt: settings.systemPrompt.trim() || builtIn.systemPrompt,
    userTemplate: settings.userTemplate.trim() || builtIn.userTemplate,
  };
}

/** The system prompt exactly as it is sent. */
export function systemPromptOf(settings: JudgeSettings): string {
  const configuration = configurationOf(settings);
  return [
    fill(templatesOf(settings).systemPrompt, configuration),
    "",
    PROMPT_WORDS[settings.language].configuration,
    ...Object.entries(configuration).map(([name, value]) => `- ${name}: ${value}`),
  ].join("\n");
}

/** The message that asks where `current` goes, given the map as it stood before it. */
export function userPromptOf(settings: JudgeSettings, earlier: readonly JudgeTurn[], current: JudgeTurn): string {
  const words = PROMPT_WORDS[settings.language];
  const last = earlier.at(-1);
  const example = writeFragment({ operation: "branch", path: words.example }, settings);
  return fill(templatesOf(settings).userTemplate, {
    ...configurationOf(settings),
    MINDMAP_STATE: renderState(earlier, settings) || words.empty,
    LAST_NODE: last ? labelOf(last, settings.nodeMaxChars) : words.absent,
    LAST_QUESTION: quote(last?.question ?? "") || words.absent,
    LAST_ANSWER: quote(last?.answer ?? "") || words.absent,
    CURRENT_QUESTION: quote(current.question) || words.absent,
    CURRENT_ANSWER: quote(current.answer) || words.absent,
    FORMAT_RULE: `${words[settings.outputFormat]}\n${example}`,
  });
}
