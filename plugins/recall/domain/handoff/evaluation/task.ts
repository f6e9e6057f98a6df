/**
 * A long task at the moment its chat runs out of room. Phrases in «guillemets» are the labels:
 * a text holds a fact when it holds every label of that fact.
 */
export type Task = readonly [
  name: string,
  goal: string,
  nextStep: string,
  deadEnds: readonly (readonly [approach: string, cause: string])[],
];

export interface Fact {
  text: string;
  labels: string[];
}

export function factOf(labelled: string): Fact {
  return { text: labelled.replace(/[«»]/g, ""), labels: [...labelled.matchAll(/«(.+?)»/g)].map((found) => found[1]) };
}

export function holds(text: string, { labels }: Pick<Fact, "labels">): boolean {
  return labels.every((label) => text.includes(label));
}
