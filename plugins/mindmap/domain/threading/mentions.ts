import type { Vocabulary } from "./vocabulary.ts";

export const IN_QUESTION = 1;
export const IN_ANSWER = 2;

/** How many of a term's latest mentions are looked at. It bounds the work for a turn, not how far back it reaches. */
export const MENTION_LIMIT = 10;

const BUCKETS = 1 << 17;
/** Entries of other terms that one look-up may pass over. */
const STEP_LIMIT = 96;
// An entry is three integers.
const TERM = 0;
const MENTION = 1;
const OLDER = 2;

const bucketOf = (term: number): number => (term >>> 1) % BUCKETS;

/** Which turns used which terms: chains of entries, newest first, in one flat array for the sake of speed. */
export class Mentions {
  readonly #newest = new Int32Array(BUCKETS);
  #entries = new Int32Array(3 * 1024);
  /** Entry 0 ends every chain. */
  #end = 3;

  /** What `find` found: `turn * 4 + place`, latest first. */
  readonly found = new Int32Array(MENTION_LIMIT);

  /** Turns must be added in order. */
  add(turn: number, { terms, asked, answered }: Vocabulary): void {
    const needed = this.#end + 3 * terms.length;
    if (needed > this.#entries.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    const entries = this.#entries;
    for (let at = 0, entry = this.#end; at < terms.length; at++, entry += 3) {
      const bucket = bucketOf(terms[at]);
      entries[entry + TERM] = terms[at];
      entries[entry + MENTION] = turn * 4 + (at < asked ? IN_QUESTION : 0) + (answered[at] > 0 ? IN_ANSWER : 0);
      entries[entry + OLDER] = this.#newest[bucket];
      this.#newest[bucket] = entry;
    }
    this.#end = needed;
  }

  /** Whether one of the latest turns to mention a term passes a test. */
  some(term: number, test: (turn: number) => boolean): boolean {
    for (let at = this.find(term) - 1; at >= 0; at--) if (test(this.found[at] >> 2)) return true;
    return false;
  }

  /** Puts a term's latest mentions into `found` and gives their number. */
  find(term: number): number {
    const entries = this.#entries;
    let count = 0;
    let entry = this.#newest[bucketOf(term)];
    for (let step = 0; entry && count < MENTION_LIMIT && step < STEP_LIMIT; step++) {
      if (entries[entry + TERM] === term) this.found[count++] = entries[entry + MENTION];
      entry = entries[entry + OLDER];
    }
    return count;
  }
}
