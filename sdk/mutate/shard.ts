/** One of `count` equal shares of a run, counted from 1. */
export interface Shard {
  /** Which share. */
  index: number;
  /** How many there are. */
  count: number;
}

/**
 * Deals out the keys of all work in turn, and tells whether one is this shard's. A case has the key of the part that
 * holds its check, so each shard runs its own baselines and can judge the converse alone.
 */
export function shareOf(keys: Iterable<string>, { index, count }: Shard): (key: string) => boolean {
  const mine = new Set([...new Set(keys)].sort().filter((_, position) => position % count === index - 1));
  return (key) => mine.has(key);
}
