import { linesOf } from "./markdown.ts";

const HISTORY = /^ {0,3}(#{2,6})\s*(?:历史(?:记录|版本|变更)?|变更记录|更新记录|history|change ?log)\s*(?:[（(].*)?$/i;

/** Parts a whiteboard into what holds now and the sections that only tell its history. */
export function splitPlan(markdown: string): { present: string; history: string } {
  const present: string[] = [];
  const history: string[] = [];
  let depth = 0;
  for (const { text, fenced } of linesOf(markdown)) {
    const level = fenced ? 0 : /^ {0,3}(#{1,6})[^#]/.exec(text)?.[1].length ?? 0;
    if (level > 0 && (depth === 0 || level <= depth)) depth = HISTORY.test(text) ? level : 0;
    (depth > 0 ? history : present).push(text);
  }
  return { present: present.join("\n").trim(), history: history.join("\n").trim() };
}
