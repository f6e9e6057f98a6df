import type { Tree } from "../tree.ts";
import type { JudgeTurn } from "./state.ts";

/** A tree's turns as judging reads them. Without `textOf` they carry what the cards do, which is enough for labels. */
export function judgeTurnsOf(
  tree: Tree,
  textOf?: (turn: number) => Pick<JudgeTurn, "question" | "answer"> | undefined,
): JudgeTurn[] {
  return tree.nodes.map(({ card, parent, name }) => {
    const { question, answer } = textOf?.(card.turn) ?? { question: card.question, answer: "" };
    return { turn: card.turn, question, answer, parent: parent?.card.turn ?? null, name };
  });
}
