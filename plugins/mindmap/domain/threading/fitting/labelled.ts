import type { TurnText } from "../link.ts";

export interface LabelledTurn extends TurnText {
  /** Position of an earlier turn, or null when the turn opens a topic. */
  readonly parent: number | null;
}

export interface Labelled {
  readonly id: string;
  readonly turns: readonly LabelledTurn[];
}

export interface LabelledSet {
  readonly name: string;
  readonly conversations: readonly Labelled[];
}

/** For each turn, a name of its thread: the opening turn's text, which is the same wherever a topic is reused. */
export function topicsOf({ turns }: Labelled): string[] {
  const topics: string[] = [];
  for (const { parent, question, answer } of turns) {
    topics.push(parent === null ? `${question}\n${answer}` : topics[parent]);
  }
  return topics;
}
