import type { History } from "./history.ts";
import type { Reason } from "./link.ts";
import type { Reading } from "./reading.ts";

const QUOTES = 4;
const QUOTE_CHARS = 24;

/** The longest pieces of the question made of wanted terms, in their order. Overlapping Chinese pairs are joined. */
function quote({ text, question }: Reading, wanted: (term: number) => boolean): string[] {
  const spans: [start: number, end: number][] = [];
  question.terms.forEach((term, at) => {
    if (!wanted(term)) return;
    const last = spans.at(-1);
    if (last && question.starts[at] < last[1]) last[1] = question.ends[at];
    else spans.push([question.starts[at], question.ends[at]]);
  });
  const pieces = [...new Set(spans.map(([start, end]) => text.slice(start, Math.min(end, start + QUOTE_CHARS))))];
  const longest = pieces.toSorted((a, b) => b.length - a.length).slice(0, QUOTES);
  return pieces.filter((piece) => longest.includes(piece));
}

/** Why the turn after `history` goes under `parent`. */
export function explain(reading: Reading, parent: number | null, history: History): Reason {
  if (reading.alwaysChains) return { code: reading.alwaysChains, terms: [] };
  const terms = quote(reading, (term) => {
    const turns = history.turnsWith(term);
    return (parent === null ? turns.length === 0 : turns.includes(parent)) && !history.isCommon(term);
  });
  if (parent === null) return { code: "new-topic", terms };
  if (parent < history.length - 1) return { code: "earlier-subject", terms };
  if (terms.length > 0) return { code: "same-subject", terms };
  return {
    code: history.previous?.endsOnQuestion && !reading.text.endsWith("?") ? "reply" : "no-sign-of-change",
    terms,
  };
}
