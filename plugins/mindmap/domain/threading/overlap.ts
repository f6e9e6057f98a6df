import type { Table } from "./lexicon.ts";
import { IN_ANSWER, IN_QUESTION, MENTION_LIMIT, type Mentions } from "./mentions.ts";
import type { Reading } from "./reading.ts";

/** The ways in which a new turn's terms can be shared with an earlier turn; each is a sum of term weights. */
export const Shared = {
  /** Terms of the question: in its question, in its answer, and split between all turns that used them. */
  asked: 0,
  answered: 1,
  rare: 2,
  /** …that the previous turn lacks; that it used first; that it used last; that are written with a capital. */
  notPrevious: 3,
  first: 4,
  latest: 5,
  name: 6,
  /** Terms of the answer: in its question, anywhere, split between all turns, and lacking in the previous turn. */
  answerAsked: 7,
  answerAny: 8,
  answerRare: 9,
  answerNotPrevious: 10,
  /** Kept under a thread's root: terms of the question and of the answer, once each, then split between turns. */
  thread: 11,
  answerThread: 12,
  threadRare: 13,
  answerThreadRare: 14,
  /** Kept under the first turn of an unbroken run: terms of the question and of the answer, once each. */
  run: 15,
  answerRun: 16,
} as const;
const WIDTH = 17;

/** Distinct terms of the new turn's answer that are looked up. */
const ANSWER_TERMS = 64;

/** The weight of one side of a turn, and the part of it that no earlier turn, or no recent one, used. */
export interface Weight {
  total: number;
  unseen: number;
  notRecent: number;
}

/** Where a turn stands: the root of its thread, and the first turn of its unbroken run. */
export interface Standing {
  readonly root: number;
  readonly run: number;
}

/** Measures what a new turn shares with all earlier ones. Its sums hold until the next `measure`. */
export class Overlap {
  #sums = new Float32Array(WIDTH * 64);
  /** The earlier turns that share a term of the question or a rare term of the answer. */
  readonly touched = new Set<number>();
  question: Weight = { total: 0, unseen: 0, notRecent: 0 };
  answer: Weight = { total: 0, unseen: 0, notRecent: 0 };
  #written: number[] = [];

  constructor(readonly mentions: Mentions, readonly spread: Table, readonly turns: readonly Standing[]) {}

  of(turn: number, way: number): number {
    return this.#sums[turn * WIDTH + way];
  }

  weightOf(term: number): number {
    const row = this.spread.find(term);
    // Pairs of characters overlap, so a Chinese word is counted more than once.
    return (term & 1 ? 0.6 : 1) * (row < 0 ? 1 : (1 - this.spread.values[row]) ** 2);
  }

  measure({ text, question, answer }: Reading): void {
    for (const turn of this.#written) this.#sums.fill(0, turn * WIDTH, (turn + 1) * WIDTH);
    if (this.#sums.length < this.turns.length * WIDTH) this.#sums = new Float32Array(2 * this.turns.length * WIDTH);
    this.#written = [];
    this.touched.clear();
    this.question = { total: 0, unseen: 0, notRecent: 0 };
    this.answer = { total: 0, unseen: 0, notRecent: 0 };
    const seen = new Set<number>();
    question.terms.forEach((term, at) => {
      if (seen.size === seen.add(term).size) return;
      const start = question.starts[at];
      this.#addQuestionTerm(term, start > 0 && text[start] !== text[start].toLowerCase());
    });
    const limit = seen.size + ANSWER_TERMS;
    for (const term of answer.terms) {
      if (seen.size < limit && seen.size < seen.add(term).size) this.#addAnswerTerm(term);
    }
  }

  /** Counts a term towards its side's weight and towards the threads and runs that used it. */
  #addTerm(side: Weight, weight: number, count: number, offset: 0 | 1): void {
    const { found } = this.mentions;
    side.total += weight;
    if (count === 0) side.unseen += weight;
    if (count === 0 || found[0] >> 2 < this.turns.length - 3) side.notRecent += weight;
    let lastRun = -1;
    for (let at = 0; at < count; at++) {
      const { root, run } = this.turns[found[at] >> 2];
      this.#add(root, Shared.threadRare + offset, weight / count);
      if (run === lastRun) continue;
      lastRun = run;
      this.#add(run, Shared.run + offset, weight);
      let counted = false;
      for (let later = 0; later < at && !counted; later++) counted = this.turns[found[later] >> 2].root === root;
      if (!counted) this.#add(root, Shared.thread + offset, weight);
    }
  }

  #addQuestionTerm(term: number, isName: boolean): void {
    const { found } = this.mentions;
    const count = this.mentions.find(term);
    const weight = this.weightOf(term);
    this.#addTerm(this.question, weight, count, 0);
    const inPrevious = found[0] >> 2 === this.turns.length - 1;
    for (let at = 0; at < count; at++) {
      const turn = found[at] >> 2;
      this.touched.add(turn);
      this.#add(turn, Shared.rare, weight / count);
      if (found[at] & IN_QUESTION) this.#add(turn, Shared.asked, weight);
      if (found[at] & IN_ANSWER) this.#add(turn, Shared.answered, weight);
      if (!inPrevious) this.#add(turn, Shared.notPrevious, weight);
      if (at === count - 1 && count < MENTION_LIMIT) this.#add(turn, Shared.first, weight);
      if (at === 0) this.#add(turn, Shared.latest, weight);
      if (isName) this.#add(turn, Shared.name, weight);
    }
  }

  #addAnswerTerm(term: number): void {
    const { found } = this.mentions;
    const count = this.mentions.find(term);
    const weight = this.weightOf(term);
    this.#addTerm(this.answer, weight, count, 1);
    const inPrevious = found[0] >> 2 === this.turns.length - 1;
    for (let at = 0; at < count; at++) {
      const turn = found[at] >> 2;
      if (count <= 2) this.touched.add(turn);
      this.#add(turn, Shared.answerAny, weight);
      this.#add(turn, Shared.answerRare, weight / count);
      if (found[at] & IN_QUESTION) this.#add(turn, Shared.answerAsked, weight);
      if (!inPrevious) this.#add(turn, Shared.answerNotPrevious, weight / count);
    }
  }

  #add(turn: number, way: number, weight: number): void {
    if (this.#sums[turn * WIDTH + way] === 0) this.#written.push(turn);
    this.#sums[turn * WIDTH + way] += weight;
  }
}
