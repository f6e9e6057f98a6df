import type { Case } from "./cases.ts";
import type { CheckOutcome } from "./gate.ts";
import type { Judgement } from "./verdict.ts";

/** One unmutated run of a gate, or of one of its parts. */
export interface GateResult {
  /** The gate's name. */
  gate: string;
  /** The part that ran, if the gate has parts. */
  part?: string;
  /** The outcome of each check. */
  outcomes: CheckOutcome[];
  /** The time it took, in milliseconds. */
  ms: number;
}

/** What became of one case. */
export type CaseResult = Case & Judgement & {
  /** The outcome of each check that ran on the mutant. */
  outcomes: CheckOutcome[];
  /** The time of the mutated run, in milliseconds. */
  ms: number;
};

/** One row of the matrix: a check, and the cases that turn it red. */
export interface Proof {
  /** The gate's name. */
  gate: string;
  /** The check; none where one case proves the gate as a whole. */
  check?: string;
  /** The ids of the cases. The check is unproven if there are none. */
  cases: string[];
  /** The single tests in it that no case turned red. */
  neverRed: string[];
}

/** Everything that a run found. */
export interface Results {
  /** The gates that were asked for. */
  gates: GateResult[];
  /** The cases, by id. */
  cases: CaseResult[];
  /** The matrix. It is empty unless gates and cases both ran. */
  proofs: Proof[];
}

/** Counts the checks and the cases; each unproven check is one more failure. */
export function tally({ gates, cases, proofs }: Results): { passed: number; failed: number } {
  const marks = [
    ...gates.flatMap(({ outcomes }) => outcomes.map(({ status }) => status === "passed")),
    ...cases.map(({ verdict }) => verdict === "killed"),
    ...proofs.filter(({ cases }) => cases.length === 0).map(() => false),
  ];
  const passed = marks.filter(Boolean).length;
  return { passed, failed: marks.length - passed };
}
