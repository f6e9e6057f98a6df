import type { Choice } from "./choice.ts";
import type { Reading } from "./reading.ts";

/** A turn leaves the chain only for an option this many times likelier: a wrong jump is worse than a missed one. */
export const JUMP_ODDS = 1.5;

export interface Decision {
  readonly parent: number | null;
  /** The chance of each parent of the choice and then of a new branch, once the rules have ruled some out. */
  readonly chances: readonly number[];
  readonly score: number;
  /** How likely it is that the turn does not follow the previous one. */
  readonly jump: number;
}

function isAllowed(option: number, { alwaysChains, announces }: Reading, { parents, restated }: Choice): boolean {
  if (alwaysChains) return option === 0;
  if (restated.length > 0) return restated.includes(parents[option]);
  return option > 0 || announces !== "new-topic";
}

/** Chooses among the network's chances: one for each parent of the choice, then one for a new branch. */
export function decide(reading: Reading, choice: Choice, predicted: readonly number[]): Decision {
  const allowed = predicted.map((chance, option) => isAllowed(option, reading, choice) ? chance : 0);
  const total = allowed.reduce((a, b) => a + b);
  const chances = allowed.map((chance) => chance / total);
  const top = Math.max(...chances);
  const option = top > JUMP_ODDS * chances[0] ? chances.indexOf(top) : 0;
  return { parent: choice.parents[option] ?? null, chances, score: chances[option], jump: 1 - chances[0] };
}
