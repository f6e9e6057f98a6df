import { type LabelledSet, topicsOf } from "./labelled.ts";

export interface Fold {
  readonly train: readonly LabelledSet[];
  readonly test: readonly LabelledSet[];
}

/** Topics fall into four groups, and a fold holds out two, so that every pair of topics is tested in some fold. */
const HELD_GROUPS = [[0, 1], [2, 3], [0, 2], [1, 3], [0, 3], [1, 2]];

type Role = "train" | "test" | "unused";

/** For each fold, the role of each conversation. */
function rolesIn({ conversations }: LabelledSet): Role[][] {
  const topics = conversations.map((conversation) => [...new Set(topicsOf(conversation))]);
  const distinct = [...new Set(topics.flat())];
  if (topics.flat().length < 1.5 * distinct.length) {
    // Neighbours in a file tend to be alike, so they stay together.
    const foldOf = (at: number): number => Math.floor(at * HELD_GROUPS.length / conversations.length);
    return HELD_GROUPS.map((_, fold) => conversations.map((_, at) => foldOf(at) === fold ? "test" : "train"));
  }
  // The set reuses its topics: no topic of a tested conversation may be seen in training.
  const groups = topics.map((own) => own.map((topic) => distinct.indexOf(topic) % 4));
  const testedIn = groups.map((own) => HELD_GROUPS.findIndex((held) => own.every((group) => held.includes(group))));
  return HELD_GROUPS.map((held, fold) =>
    groups.map((own, at) => {
      return testedIn[at] === fold ? "test" : own.some((group) => held.includes(group)) ? "unused" : "train";
    })
  );
}

/** Six folds; a conversation is tested in one of them at most. */
export function foldsOf(sets: readonly LabelledSet[]): Fold[] {
  const roles = sets.map(rolesIn);
  const part = (fold: number, role: Role): LabelledSet[] =>
    sets.map(({ name, conversations }, set) => ({
      name,
      conversations: conversations.filter((_, at) => roles[set][fold][at] === role),
    }));
  return HELD_GROUPS.map((_, fold) => ({ train: part(fold, "train"), test: part(fold, "test") }));
}
