import { zeros } from "./vector.ts";

/** Rows of fitted numbers, found by the hash of a word. A word that fitting never met has no row and no effect. */
export class Table {
  /** Open addressing: each slot holds a row's number plus one. A `Map` here would double the engine's time. */
  readonly #slots: Int32Array;
  readonly #mask: number;

  constructor(readonly keys: Int32Array, readonly width: number, readonly values: Float32Array) {
    this.#mask = 2 ** Math.ceil(Math.log2(4 * keys.length + 1)) - 1;
    this.#slots = new Int32Array(this.#mask + 1);
    for (let row = 0; row < keys.length; row++) this.#slots[this.#slotOf(keys[row])] = row + 1;
  }

  #slotOf(key: number): number {
    let slot = (key >>> 1) & this.#mask;
    while (this.#slots[slot] !== 0 && this.keys[this.#slots[slot] - 1] !== key) slot = (slot + 1) & this.#mask;
    return slot;
  }

  /** Where a key's row starts in `values`; negative if it has none. */
  find(key: number): number {
    return (this.#slots[this.#slotOf(key)] - 1) * this.width;
  }

  /** The sum of the rows of the first `limit` keys. */
  sum(keys: readonly number[], limit = keys.length): number[] {
    const { width, values } = this;
    const sum = zeros(width);
    for (let at = 0; at < keys.length && at < limit; at++) {
      const row = this.find(keys[at]);
      if (row >= 0) { for (let column = 0; column < width; column++) sum[column] += values[row + column]; }
    }
    return sum;
  }
}

/** What fitting learned about words. */
export interface Lexicon {
  /** By cue: its push towards a return and towards a new branch. */
  readonly cues: Table;
  /** By term: a direction, shared by the terms of one subject. */
  readonly subjects: Table;
  /** By term: how often it turns up in an unrelated thread, from 0 to 1. */
  readonly spread: Table;
}

/** From 0 to 1: how much it says that two turns share a term. */
export function distinctionOf(term: number, { spread }: Lexicon): number {
  const row = spread.find(term);
  const own = row < 0 ? 1 : 1 - spread.values[row];
  return own * own;
}

export const SUBJECT_WIDTH = 12;
/** Terms of a question, and of an answer, that make up its subject. */
export const SUBJECT_TERMS = 24;
