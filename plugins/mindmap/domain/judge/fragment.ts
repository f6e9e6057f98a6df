import { MARKERS, type Operation } from "./operation.ts";
import type { JudgeSettings } from "./settings.ts";
import { type JudgeTurn, labelOf } from "./state.ts";

/** One change to the map: an operation, and labels from an existing node down to the new one. */
export interface Fragment {
  readonly operation: Operation;
  readonly path: readonly string[];
}

type Format = Pick<JudgeSettings, "language" | "outputFormat">;

/** A fragment in the form that the model is asked for. */
export function writeFragment({ operation, path }: Fragment, { language, outputFormat }: Format): string {
  if (outputFormat === "json") return JSON.stringify({ operation, path });
  return [MARKERS[language][operation], ...path.map((label, level) => `${"  ".repeat(level)}- ${label}`)].join("\n");
}

/** The fragment that puts the turn at `index` where it stands. */
export function fragmentOf(turns: readonly JudgeTurn[], index: number, nodeMaxChars: number): Fragment {
  const turn = turns[index];
  const previous: JudgeTurn | undefined = turns[index - 1];
  const label = labelOf(turn, nodeMaxChars);
  const parent = turns.find((earlier) => earlier.turn === turn.parent);
  if (!parent) return { operation: previous?.parent == null ? "sibling" : "branch", path: rootPath(previous, label) };
  const operation = parent === previous ? "push" : parent.turn === previous?.parent ? "sibling" : "branch";
  return { operation, path: [labelOf(parent, nodeMaxChars), label] };
}

/** The label that stands for the map's title: a `branch` from it opens a new topic. */
export const TITLE_LABEL = "ROOT";

function rootPath(previous: JudgeTurn | undefined, label: string): string[] {
  return previous?.parent == null ? [label] : [TITLE_LABEL, label];
}
