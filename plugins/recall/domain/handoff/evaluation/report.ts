import { type Estimate, meanOf, pairedBootstrap, RESAMPLES } from "./bootstrap.ts";

/** One scenario's figures: for each arm, a value for each measure. */
export type Row = Record<string, Record<string, number>>;

export interface Comparison {
  measure: string;
  arm: string;
  /** Counts of tokens are compared as a ratio to the baseline, all else as a difference from it. */
  kind: "ratio" | "difference";
  estimate: Estimate;
  verdict: "higher" | "lower" | "no clear difference";
}

export interface Report {
  scenarios: number;
  seed: number;
  resamples: number;
  baseline: string;
  /** By measure, then by arm. */
  means: Record<string, Record<string, number>>;
  comparisons: Comparison[];
}

/** Compares each arm with the first. */
export function reportOf(rows: readonly Row[], seed: number): Report {
  const [baseline, ...others] = Object.keys(rows[0]);
  const measures = Object.keys(rows[0][baseline]);
  const column = (arm: string, measure: string) => rows.map((row) => row[arm][measure]);
  const compare = (measure: string, arm: string): Comparison => {
    const kind = measure.endsWith("tokens") ? "ratio" : "difference";
    const statistic = (a: number, b: number) => kind === "ratio" ? a / b : a - b;
    const estimate = pairedBootstrap(column(arm, measure), column(baseline, measure), statistic, seed);
    const even = statistic(1, 1);
    const verdict = estimate.low > even ? "higher" : estimate.high < even ? "lower" : "no clear difference";
    return { measure, arm, kind, estimate, verdict };
  };
  const meansOf = (measure: string) =>
    Object.fromEntries([baseline, ...others].map((arm) => [arm, meanOf(column(arm, measure))]));
  return {
    scenarios: rows.length,
    seed,
    resamples: RESAMPLES,
    baseline,
    means: Object.fromEntries(measures.map((measure) => [measure, meansOf(measure)])),
    comparisons: measures.flatMap((measure) => others.map((arm) => compare(measure, arm))),
  };
}
