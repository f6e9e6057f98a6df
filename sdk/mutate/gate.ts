/** How a check or a single test ended. Only `failed` is a failed assertion; `threw` is any other error in a test. */
export type Status = "passed" | "failed" | "threw" | "timed out" | "crashed";

/** The outcome of a check, or of one test inside it. */
export interface Outcome {
  /** The name that reports and mutation cases use. */
  name: string;
  /** How it ended. */
  status: Status;
  /** Why it did not pass. */
  message?: string;
}

/** The outcome of one named check. */
export interface CheckOutcome extends Outcome {
  /** The single tests of a suite. */
  tests?: Outcome[];
  /** Its own time in milliseconds, where one run holds several checks that are timed apart. */
  ms?: number;
  /** Other checks ran first in the same process, so this outcome does not show how it ends alone. */
  followsOthers?: boolean;
}

/** What a gate is asked to run. */
export interface GateRequest {
  /** The tree to judge. A gate reads nothing of the project from anywhere else. */
  root: string;
  /** The tree's files, as paths from `root` with forward slashes. */
  files: readonly string[];
  /** One of the gate's parts, if it has any. */
  part?: string;
  /** The only check wanted. The gate may skip the others. */
  check?: string;
  /** Whether the tree holds a case's bug. */
  isMutant: boolean;
  /** The environment for child processes. */
  env: Record<string, string | undefined>;
  /** Aborts on a time-out or an interrupt. The gate must then end what it started, and reject. */
  signal: AbortSignal;
}

/** A named group of checks. */
export interface Gate {
  /** The name on the command line and in `killedBy.gate`. */
  name: string;
  /** One line on what it checks. */
  description: string;
  /** Whether a case must turn each of its checks red, or one case proves the gate as a whole. */
  proof: "each check" | "whole gate";
  /** Splits the gate into parts that run apart, such as test files. Their checks are named `<part> > <name>`. */
  parts?(files: readonly string[]): string[];
  /** Runs the checks. A rejection counts as a crash. */
  run(request: GateRequest): Promise<CheckOutcome[]>;
}

/** Stands between a part and its check, and between a suite and its tests. */
export const SEPARATOR = " > ";

/** The part of `gate` that holds `check`. */
export function partOf(gate: Gate, check: string): string | undefined {
  return gate.parts && check.split(SEPARATOR)[0];
}

/** A check's name among those of all gates. */
export function checkId(gate: string, check: string): string {
  return `${gate}: ${check}`;
}
