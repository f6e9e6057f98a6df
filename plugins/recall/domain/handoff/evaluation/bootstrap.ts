import { Random } from "./random.ts";

export const RESAMPLES = 2000;

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The paired percentile bootstrap of a statistic of two means. `a[i]` and `b[i]` belong to one scenario,
 * and are drawn together.
 */
export function pairedBootstrap(
  a: readonly number[],
  b: readonly number[],
  statistic: (meanA: number, meanB: number) => number,
  seed: number,
): Estimate {
  const random = new Random(seed);
  const resampled = Float64Array.from({ length: RESAMPLES }, () => {
    const drawn = a.map(() => random.below(a.length));
    return statistic(meanOf(drawn.map((at) => a[at])), meanOf(drawn.map((at) => b[at])));
  }).sort();
  return {
    value: statistic(meanOf(a), meanOf(b)),
    low: resampled[Math.floor(RESAMPLES * 0.025)],
    high: resampled[Math.ceil(RESAMPLES * 0.975) - 1],
  };
}
