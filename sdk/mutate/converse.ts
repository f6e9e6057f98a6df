import type { Gate } from "./gate.ts";
import type { CaseResult, GateResult, Proof } from "./results.ts";

function proofsOf(gate: Gate, runs: readonly GateResult[], kills: readonly CaseResult[]): Proof[] {
  if (gate.proof === "whole gate") return [{ gate: gate.name, cases: kills.map(({ id }) => id), neverRed: [] }];
  const reds = Map.groupBy(
    kills.flatMap(({ id, outcomes }) =>
      outcomes.filter(({ status }) => status === "failed").map((red) => ({ id, red }))
    ),
    ({ red }) => red.name,
  );
  // A check that is red already counts as a failure there; no case could prove it.
  const green = runs.flatMap(({ outcomes }) => outcomes).filter(({ status }) => status === "passed");
  return green.map(({ name, tests = [] }) => {
    const sightings = reds.get(name) ?? [];
    const seenRed = new Set(
      sightings.flatMap(({ red }) => red.tests ?? []).filter(({ status }) => status !== "passed").map(({ name }) =>
        name
      ),
    );
    return {
      gate: gate.name,
      check: name,
      cases: sightings.map(({ id }) => id),
      neverRed: tests.map((test) => test.name).filter((test) => !seenRed.has(test)),
    };
  });
}

/** The converse of "every bug is caught": for each check that ran, the cases that showed it can fail. */
export function converse(gates: readonly Gate[], runs: readonly GateResult[], cases: readonly CaseResult[]): Proof[] {
  return gates.flatMap((gate) => {
    const own = runs.filter((run) => run.gate === gate.name);
    const kills = cases.filter(({ verdict, mutation }) =>
      verdict === "killed" && mutation?.killedBy.gate === gate.name
    );
    return own.length > 0 ? proofsOf(gate, own, kills) : [];
  });
}
