import type { History } from "./history.ts";
import { ASKED, NOT_PREVIOUS, QUESTION, TOTAL } from "./overlap.ts";
import type { Reading } from "./reading.ts";

// A question restates an older one that holds this share of its weight, and no less than two ordinary terms weigh.
const LEAST_SHARE = 0.35;
const LEAST_WEIGHT = 2;
/** After "back to…", one word is enough. */
const ANNOUNCED_WEIGHT = 0.5;
/** The previous question may hold this share at most. */
const PREVIOUS_SHARE = 0.15;

/**
 * If the question just measured takes up an older one in words that the previous turn lacks: the parents that have
 * those words, and those in a finished run with one that does. Otherwise none.
 */
export function restatedAmong(
  parents: readonly number[],
  { announces }: Reading,
  { overlap, turns }: History,
): number[] {
  const total = overlap.whole[TOTAL + QUESTION];
  const asked = (parent: number): number => overlap.of(parent, ASKED + QUESTION);
  const unshared = (parent: number): number => overlap.of(parent, NOT_PREVIOUS + QUESTION);
  const isAnnounced = announces === "going-back";
  if (!isAnnounced && asked(parents[0]) > PREVIOUS_SHARE * total) return [];

  const least = isAnnounced ? ANNOUNCED_WEIGHT : Math.max(LEAST_WEIGHT, LEAST_SHARE * total);
  const older = parents.slice(1);
  const restated = older.filter((parent) => unshared(parent) >= least && (isAnnounced || asked(parent) >= least));
  if (restated.length === 0) return [];
  const runs = new Set(restated.map((parent) => turns[parent].run));
  runs.delete(turns[parents[0]].run);
  return older.filter((parent) => unshared(parent) >= least / 2 || runs.has(turns[parent].run));
}
