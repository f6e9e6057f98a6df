import type { Labelled } from "./labelled.ts";

/** Percentages over all turns but the first of each conversation. */
export interface Figures {
  /** Turns given exactly their labelled parent. */
  readonly accuracy: number;
  /** Of the turns labelled with the previous turn, those predicted so. */
  readonly kept: number;
  /** F1 on the turns whose parent is an older turn or none. */
  readonly returnF1: number;
}

export interface Predicted {
  readonly conversation: Labelled;
  readonly parents: readonly (number | null)[];
}

export function figuresOf(predicted: readonly Predicted[]): Figures {
  const turns = predicted.flatMap(({ conversation, parents }) =>
    conversation.turns.map(({ parent }, at) => ({
      right: parent === parents[at],
      chains: parent === at - 1,
      chained: parents[at] === at - 1,
    })).slice(1)
  );
  const count = (test: (turn: typeof turns[number]) => boolean): number => turns.filter(test).length;
  const percent = (part: number, whole: number): number => whole ? Math.round(1000 * part / whole) / 10 : 0;
  return {
    accuracy: percent(count(({ right }) => right), turns.length),
    kept: percent(count(({ right, chains }) => right && chains), count(({ chains }) => chains)),
    returnF1: percent(
      2 * count(({ right, chains }) => right && !chains),
      count(({ chains }) => !chains) + count(({ chained }) => !chained),
    ),
  };
}
