export const IN_QUESTION = 1;
export const IN_ANSWER = 2;

/** How many of a term's latest mentions are looked at. It bounds the work for a turn, not how far back it reaches. */
export const MENTION_LIMIT = 12;

const BUCKETS = 1 << 16;
/** Entries of other terms that one look-up may pass over. */
const STEP_LIMIT = 256;
// An entry is three integers.
const TERM = 0;
const MENTION = 1;
const OLDER = 2;

/** Which turns used which terms: chains of entries, newest first, in one flat array for the sake of speed. */
export class Mentions {
  readonly #newest = new Int32Array(BUCKETS);
  #entries = new Int32Array(3 * 1024);
  /** Entry 0 ends every chain. */
  #end = 3;

  /** What `find` found: `turn * 4 + place`, latest first. */
  readonly found = new Int32Array(MENTION_LIMIT);

  /** Turns must be added in order. */
  add(turn: number, place: number, terms: readonly number[]): void {
    const needed = this.#end + 3 * terms.length;
    if (needed > this.#entries.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    const entries = this.#entries;
    for (const term of terms) {
      const bucket = (term >>> 1) % BUCKETS;
      let entry = this.#newest[bucket];
      while (entry && entries[entry + MENTION] >> 2 === turn && entries[entry + TERM] !== term) {
        entry = entries[entry + OLDER];
      }
      if (entry && entries[entry + MENTION] >> 2 === turn) {
        entries[entry + MENTION] |= place;
        continue;
      }
      entries[this.#end + TERM] = term;
      entries[this.#end + MENTION] = turn * 4 + place;
      entries[this.#end + OLDER] = this.#newest[bucket];
      this.#newest[bucket] = this.#end;
      this.#end += 3;
    }
  }

  /** Puts a term's latest mentions into `found` and gives their number. */
  find(term: number): number {
    const entries = this.#entries;
    let count = 0;
    let entry = this.#newest[(term >>> 1) % BUCKETS];
    for (let step = 0; entry && count < MENTION_LIMIT && step < STEP_LIMIT; step++) {
      if (entries[entry + TERM] === term) this.found[count++] = entries[entry + MENTION];
      entry = entries[entry + OLDER];
    }
    return count;
  }
}
