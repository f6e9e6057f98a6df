import { sentencesOf, sizeOf } from "./text.ts";
import { tellingTerms } from "./terms.ts";

/** A query, and the ids of the entries that answer it, whole or short. */
export interface Judged {
  query: string;
  relevant: string[];
}

export interface Measures {
  recallAt5: number;
  recallAt10: number;
  /** The mean reciprocal rank of the first answer, within ten. */
  mrr: number;
}

/** `found` holds each query's hits, best first, as full ids. */
export function measure(queries: Judged[], found: string[][]): Measures {
  const ranks = queries.map(({ relevant }, index) =>
    relevant.map((id) =>
      found[index].findIndex((hit) => hit.startsWith(`mem_${id.replace(/^mem_/, "")}`)) + 1 || Infinity
    )
  );
  const mean = (of: (ranks: number[]) => number) => ranks.reduce((sum, each) => sum + of(each), 0) / ranks.length;
  const recall = (depth: number) => mean((each) => each.filter((rank) => rank <= depth).length / each.length);
  return {
    recallAt5: recall(5),
    recallAt10: recall(10),
    mrr: mean((each) => Math.min(...each) <= 10 ? 1 / Math.min(...each) : 0),
  };
}

/** A half-remembered detail of an entry, for want of a real question: every other word of its longest sentence. */
export function halfRemembered(text: string): string {
  const longest = sentencesOf(text).reduce((best, sentence) => sizeOf(sentence) > sizeOf(best) ? sentence : best);
  const words = tellingTerms(longest).filter(({ kind }) => kind === "word" || kind === "identifier");
  return words.filter((_, index) => index % 2 === 0).slice(0, 5).map((word) => word.text).join(" ");
}
