import { WORDINGS } from "./handoff/reminders.ts";
import { lineOf } from "./replies.ts";
import { clip, oneLine } from "./text.ts";
import type { Entry, Hit } from "./types.ts";

export const MOST_HITS = 3;
const BULLET = "\n- ".length;
const RULES_SHARE = 0.75;
const SHORTEST_RULE = 200;
const CUT = " (memory_expand has the rest)";
/** The line that counts the rules left out. */
const NOTE = 60;

/** What the model already has in its context, from us. */
export interface Seen {
  /** All that was injected. */
  injected: string;
  /** All that the memory tools answered. */
  answered: string;
}

export interface Line {
  text: string;
  trusted: boolean;
}

const wordingOf = (rule: Entry) => `${rule.shortId} ${oneLine(rule.text.replace(/^## [\d-]{10}\s*\n/, ""))}`;

/** The greatest length to cut lines to so that all fit, but no less than makes sense of one. */
function fairLength(lines: string[], room: number): number {
  let length = room;
  const total = () => lines.reduce((sum, line) => sum + Math.min(line.length, length) + BULLET, 0);
  while (length > SHORTEST_RULE && total() > room) length *= 0.95;
  return Math.max(SHORTEST_RULE, Math.floor(length));
}

/** The lines to inject: rules and hits that the model has not seen, within `budget` characters with their frame. */
export function chooseLines(rules: Entry[], hits: Hit[], seen: Seen, budget: number, home: string): Line[] {
  const chosen: Line[] = [];
  let room = budget - (rules.some((rule) => rule.trusted) ? Object.values(WORDINGS).join("\n") : WORDINGS.data).length;
  const take = (line: Line, leave = 0) => {
    const fits = line.text.length + BULLET <= room - leave;
    if (fits) room -= line.text.length + BULLET;
    if (fits) chosen.push(line);
    return fits;
  };

  // The same rules fit at every step, so those left out never trickle in later. They come as hits when relevant.
  const reserved = room * (1 - RULES_SHARE) + NOTE;
  const longest = fairLength(rules.map(wordingOf), room - reserved);
  const left = rules.filter((rule) => {
    const whole = wordingOf(rule);
    const text = whole.length <= longest ? whole : clip(whole, longest - CUT.length) + CUT;
    return !take({ text, trusted: rule.trusted ?? false }, reserved);
  });
  if (left.length > 0) take({ text: `${left.length} more user rules: memory_read with kind "user".`, trusted: false });

  // A rule counts by its line, so that one which has been changed is given again.
  const isNew = (line: string) =>
    !seen.injected.includes(line.endsWith(CUT) ? line.slice(0, SHORTEST_RULE / 2) : line) &&
    !seen.answered.includes(line.slice(0, 8));
  const isListed = (hit: Hit) => chosen.some(({ text }) => text.startsWith(hit.shortId));
  hits.filter((hit) => isNew(hit.shortId) && !isListed(hit)).slice(0, MOST_HITS)
    .forEach((hit) => take({ text: lineOf(hit, home), trusted: false }));
  return chosen.filter(({ text }) => isNew(text));
}
