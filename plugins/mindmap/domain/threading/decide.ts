import type { Choice } from "./history.ts";
import type { Reading } from "./reading.ts";

/** A turn leaves the chain only for an option this many times likelier: a wrong jump is worse than a missed one. */
export const JUMP_ODDS = 1.5;

export interface Decision {
  readonly parent: number | null;
  readonly score: number;
  /** How likely it is that the turn does not follow the previous one. */
  readonly jump: number;
}

/** `chances` holds one for each parent of the choice, then one for a new branch. */
export function decide(reading: Reading, { parents }: Choice, chances: readonly number[]): Decision {
  if (reading.alwaysChains) return { parent: parents[0], score: 1, jump: 0 };
  const top = Math.max(...chances);
  const option = top > JUMP_ODDS * chances[0] ? chances.indexOf(top) : 0;
  return { parent: parents[option] ?? null, score: chances[option], jump: 1 - chances[0] };
}
