import type { History } from "./history.ts";
import { distinctionOf } from "./lexicon.ts";
import type { Reason } from "./link.ts";
import type { Reading } from "./reading.ts";

const QUOTES = 4;
const QUOTE_CHARS = 24;
const LEAST_DISTINCTION = 0.4;

/** The longest pieces of the question made of wanted terms, in their order. Overlapping Chinese pairs are joined. */
function quote({ text, question }: Reading, wanted: (term: number) => boolean): string[] {
  const spans: [start: number, end: number][] = [];
  question.terms.forEach((term, at) => {
    if (!wanted(term)) return;
    const [start, end] = question.spans![at];
    const last = spans.at(-1);
    if (last && start < last[1]) last[1] = end;
    else spans.push([start, end]);
  });
  const pieces = [...new Set(spans.map(([start, end]) => text.slice(start, Math.min(end, start + QUOTE_CHARS))))];
  const longest = pieces.toSorted((a, b) => b.length - a.length).slice(0, QUOTES);
  return pieces.filter((piece) => longest.includes(piece));
}

/** Why the turn after `history` goes under `parent`. */
export function explain(reading: Reading, parent: number | null, history: History): Reason {
  if (reading.alwaysChains) return { code: reading.alwaysChains, terms: [] };
  const { mentions, lexicon, turns } = history;
  const isReturn = parent !== null && parent < history.length - 1;
  // A return often goes to the end of a run, whose last words need not be the ones that name its subject.
  const isSource = (turn: number): boolean =>
    turn === parent || isReturn && turn < parent && turns[turn].run === turns[parent].run;
  const terms = quote(reading, (term) => {
    const isShown = parent === null ? mentions.find(term) === 0 : mentions.some(term, isSource);
    return isShown && distinctionOf(term, lexicon) >= LEAST_DISTINCTION;
  });
  if (parent === null) return { code: "new-topic", terms };
  if (isReturn) return { code: "earlier-subject", terms };
  if (terms.length > 0) return { code: "same-subject", terms };
  return {
    code: history.previous?.endsOnQuestion && !reading.text.endsWith("?") ? "reply" : "no-sign-of-change",
    terms,
  };
}
