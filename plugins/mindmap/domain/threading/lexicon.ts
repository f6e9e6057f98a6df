/** Rows of fitted numbers, found by the hash of a word. A word that fitting never met has no row and no effect. */
export class Table {
  readonly #rows = new Map<number, number>();

  constructor(readonly keys: Int32Array, readonly width: number, readonly values: Float32Array) {
    for (let row = 0; row < keys.length; row++) this.#rows.set(keys[row], row * width);
  }

  /** Where a key's row starts in `values`, or -1. */
  find(key: number): number {
    return this.#rows.get(key) ?? -1;
  }

  /** The sum of the rows of the first `limit` keys. */
  sum(keys: readonly number[], limit = keys.length): number[] {
    const { width, values } = this;
    const sum = new Array<number>(width).fill(0);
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

export const SUBJECT_WIDTH = 12;
/** Terms of a question, and of an answer, that make up its subject. */
export const SUBJECT_TERMS = 24;

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Brings a long vector near length 1 and leaves a short one short, so that little evidence stays little. */
export function squash(vector: readonly number[]): number[] {
  const scale = 1 / Math.sqrt(dot(vector, vector) + 1);
  return vector.map((value) => value * scale);
}
