import { clip, oneLine, sentencesOf } from "../text.ts";
import { ATTEMPT, CAUSE, DEFEAT, NEXT, SETBACK } from "./cues.ts";
import { estimateTokens } from "./tokens.ts";

/** How much a sentence tells of its item: an attempt and its cause in a dead end, the step in a next step. */
function worthOf(sentence: string, type: string): number {
  if (type === "next") return NEXT.test(sentence) ? 3 : 0;
  if (type !== "dead-end") return 0;
  if (ATTEMPT.test(sentence) || DEFEAT.test(sentence)) return 3;
  return (SETBACK.test(sentence) ? 1.5 : 0) + (CAUSE.test(sentence) ? 0.75 : 0);
}

/** An item on one line of at most `tokens`: whole if it fits, else its most telling sentences, in their order. */
export function gistOf(text: string, type: string, tokens: number): string {
  const whole = oneLine(text);
  if (estimateTokens(whole) <= tokens) return whole;
  const sentences = sentencesOf(text.replaceAll("… ", "\n")).map(oneLine).filter(Boolean)
    .map((text, index) => ({ text, index, worth: worthOf(text, type) + (index === 0 ? 2 : 0) }));
  const kept = new Map<number, string>();
  let room = tokens - 1;
  for (const { text, index, worth } of sentences.toSorted((a, b) => b.worth - a.worth)) {
    const fits = estimateTokens(text) < room;
    if (fits || kept.size === 0 || (worth > 0 && room > 15)) kept.set(index, fits ? text : shorten(text, room - 1));
    if (!fits) break;
    room -= estimateTokens(text) + 1;
  }
  return [...kept].sort(([a], [b]) => a - b)
    .map(([index, text]) => kept.has(index + 1) || index === sentences.length - 1 ? text : text.replace(/…?$/, "…"))
    .join(" ");
}

/** Keeps both ends of a sentence, since what was done opens it and why it failed closes it. */
function shorten(text: string, tokens: number): string {
  const half = Math.floor(text.length * tokens / estimateTokens(text) / 2);
  return clip(text, half) + text.slice(-half).replace(/^[\udc00-\udfff]|^\w{1,12} /, "");
}
