import { clip, oneLine, sentencesOf } from "../text.ts";
import { argumentsOf, type ChatItem, type ToolItem } from "./chat.ts";
import { ATTEMPT, DEFEAT, NEXT, SETBACK } from "./cues.ts";
import type { Items } from "./inheritance.ts";
import { SECTIONS, type SectionType } from "./ledger.ts";

const LONGEST_POINT = 2000;
const LATER_REQUESTS = 4;
/** In bytes. A shorter prompt is a nudge, such as "go on". */
const SHORTEST_REQUEST = 40;
/** How many sentences may lie between an attempt and a setback; twice as many before a plain defeat. */
const REACH = 3;
/** A miss of one of these is usually a slip, so it ranks after a command that failed. */
const LOOKUP = /^(?:read|read_image|glob|grep|edit|str_replace_editor|skill|memory_\w+)$/;
const ERROR_LINE = /error|fail|fatal|panic|exception|denied|refused|not found|cannot|错误|失败|异常/i;

/**
 * The body of a ledger made from a chat by parsing alone. `inherited` is what earlier ledgers of the task said:
 * their dead ends and goals stand, and so do their next steps until the chat names its own.
 */
export function skeletonOf(chat: readonly ChatItem[], inherited: Items): string {
  const earlier = (type: SectionType) => inherited.filter((item) => item.type === type).map((item) => item.text);
  const said = (...roles: string[]) =>
    chat.filter((item) => roles.includes(item.role) && item.text).map(({ text }) => text);
  const calls = chat.filter((item) => item.role === "tool");
  const answers = said("assistant");
  const todos = todosOf(calls);
  const next = [...todos.open, ...statedNextStep(answers.slice(-3))];
  const sections: Record<SectionType, string[]> = {
    "state": [...answers.slice(-1), ...changedFiles(calls), ...todos.done],
    "goal": [...earlier("goal"), ...requestsOf(said("user"))],
    "dead-end": [
      ...said("user", "assistant").flatMap(statedDeadEnds).reverse(),
      ...earlier("dead-end"),
      ...failedCalls(calls),
    ],
    "next": next.length > 0 || todos.done.length > 0 ? next : earlier("next"),
  };
  return Object.entries(sections).map(([type, points]) => {
    const lines = new Set(points.map((point) => `- ${clip(oneLine(point), LONGEST_POINT)}`));
    return [`## ${SECTIONS[type as SectionType].heading}`, ...lines].join("\n");
  }).join("\n\n");
}

/** The first request, then the latest ones, newest first. */
function requestsOf(prompts: string[]): string[] {
  const requests = prompts.filter((text) => Buffer.byteLength(text) >= SHORTEST_REQUEST);
  const later = [...new Set([...requests.slice(1).slice(-LATER_REQUESTS), ...prompts.slice(1).slice(-1)])];
  const first = new Set([...prompts.slice(0, 1), ...requests.slice(0, 1)]);
  return [...first, ...later.reverse().filter((text) => !first.has(text)).map((text) => `Later request: ${text}`)];
}

function todosOf(calls: ToolItem[]): { open: string[]; done: string[] } {
  const latest = calls.findLast((call) => call.name === "todo_write" && !call.failed);
  const { todos } = latest ? argumentsOf(latest) : { todos: [] };
  const list: { content: string; status: string }[] = Array.isArray(todos) ? todos : [];
  return {
    open: list.filter((todo) => todo.status !== "completed").map((todo) => `[ ] ${todo.content}`),
    done: list.filter((todo) => todo.status === "completed").map((todo) => `[x] ${todo.content}`),
  };
}

function changedFiles(calls: ToolItem[]): string[] {
  const writes = calls.filter((call) => /^(?:write|edit)$/.test(call.name) && !call.failed);
  const paths = new Set(writes.reverse().map((call) => argumentsOf(call).file_path));
  return paths.size > 0 ? [`Changed: ${[...paths].join(", ")}`] : [];
}

/** From the last sentence that announces a next step to the end of its message. */
function statedNextStep(answers: string[]): string[] {
  for (const answer of answers.toReversed()) {
    const sentences = sentencesOf(answer);
    const at = sentences.findLastIndex((sentence) => NEXT.test(sentence));
    if (at >= 0) return [sentences.slice(at).join("")];
  }
  return [];
}

/** Each run of sentences from an attempt to the words that give it up. */
function statedDeadEnds(message: string): string[] {
  const sentences = sentencesOf(message).filter((sentence) => sentence.trim());
  const found: string[] = [];
  let from = 0;
  sentences.forEach((sentence, at) => {
    const defeat = DEFEAT.test(sentence);
    if (at < from || !(defeat || SETBACK.test(sentence))) return;
    const nearest = Math.max(from, at - (defeat ? 2 * REACH : REACH));
    const attempt = sentences.slice(nearest, at + 1).findLastIndex((earlier) => ATTEMPT.test(earlier));
    if (attempt < 0 && !defeat) return;
    // The cause often follows in a sentence of its own.
    const following = sentences[at + 1] ?? "";
    const end = at + (ATTEMPT.test(following) || DEFEAT.test(following) ? 1 : 2);
    found.push(sentences.slice(attempt < 0 ? Math.max(from, at - 1) : nearest + attempt, end).join(""));
    from = end;
  });
  return found;
}

/** Calls that failed and did not pass later, each once: commands first, newest first. */
function failedCalls(calls: ToolItem[]): string[] {
  const passed = new Set<string>();
  const failed = new Map<string, ToolItem>();
  for (const call of calls.toReversed()) {
    const action = `${call.name} ${argumentsOf(call).command ?? call.input}`;
    if (!call.failed) passed.add(action);
    else if (!passed.has(action) && !failed.has(call.name + call.input)) failed.set(call.name + call.input, call);
  }
  return [...failed.values()]
    .sort((a, b) => Number(LOOKUP.test(a.name)) - Number(LOOKUP.test(b.name)))
    .map(describeFailure);
}

function describeFailure(call: ToolItem): string {
  const { command, description } = argumentsOf(call);
  const what = clip(oneLine(typeof command === "string" ? command : call.input), 200);
  const lines = call.text.split("\n").map(oneLine).filter((line) => line && line !== "[stderr]");
  const ending = lines.slice(-2);
  const errors = lines.filter((line) => ERROR_LINE.test(line) && line.length < 400).slice(0, 2);
  const why = [...new Set([...ending, ...errors])].map((line) => clip(line, 240)).join(" | ");
  return `Tried ${call.name} \`${what}\`${
    description ? ` (${clip(String(description), 120)})` : ""
  }, failed with: ${why}`;
}
