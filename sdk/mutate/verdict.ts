import type { CheckOutcome, Status } from "./gate.ts";

/** How a case ended. Every verdict but `killed` is a failure. */
export type Verdict =
  /** The named check failed on an assertion. */
  | "killed"
  /** The named check stayed green. */
  | "survived"
  /** The named check did not end in time. */
  | "timed out"
  /** An edit no longer applies exactly once, or the named check no longer exists. */
  | "stale"
  /** The named check could not run to its end: the code did not load, or the process died. */
  | "crashed"
  /** The named check failed on an error that is no assertion, or another check failed in its place. */
  | "red for another reason"
  /** The named check is red without the mutation. */
  | "baseline red"
  /** The case's file does not load, or does not describe a mutation. */
  | "invalid";

/** A verdict with its evidence. */
export interface Judgement {
  /** How the case ended. */
  verdict: Verdict;
  /** The failed assertion, or what happened instead. */
  reason: string;
}

const VERDICTS: Record<Exclude<Status, "passed">, Verdict> = {
  "failed": "killed",
  "threw": "red for another reason",
  "timed out": "timed out",
  "crashed": "crashed",
};

/** Judges the unmutated run: nothing if `check` is green there. */
export function judgeBaseline(check: string, outcomes: readonly CheckOutcome[]): Judgement | undefined {
  const named = outcomes.find(({ name }) => name === check);
  const broken = outcomes.find(({ status }) => status === "crashed") ??
    (named ?? outcomes.find(({ status }) => status === "timed out"));
  if (!broken) {
    const names = outcomes.map(({ name }) => `\n  ${name}`).join("");
    return { verdict: "stale", reason: `No check is named "${check}"${names && `. These exist:${names}`}` };
  }
  if (broken.status === "passed") return undefined;
  return {
    verdict: "baseline red",
    reason: `Without the mutation, "${broken.name}" ${broken.status}: ${broken.message}`,
  };
}

/** Judges the mutated run by what became of `check`. */
export function judgeMutant(check: string, outcomes: readonly CheckOutcome[]): Judgement {
  const named = outcomes.find(({ name }) => name === check);
  if (named && named.status !== "passed") return { verdict: VERDICTS[named.status], reason: named.message ?? "" };
  const other = outcomes.find(({ status }) => status !== "passed");
  if (other?.status === "crashed" || other?.status === "timed out") {
    return { verdict: other.status, reason: other.message ?? "" };
  }
  if (other) return { verdict: "red for another reason", reason: `"${other.name}" failed instead: ${other.message}` };
  if (!named) return { verdict: "crashed", reason: `"${check}" did not run` };
  return { verdict: "survived", reason: `"${check}" stayed green` };
}
