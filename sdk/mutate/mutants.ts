import type { Case } from "./cases.ts";
import { applyEdits, StaleEdit } from "./edits.ts";
import { checkId, type Gate, partOf } from "./gate.ts";
import type { CaseResult, GateResult } from "./results.ts";
import type { Snapshot } from "./tree.ts";
import { judgeBaseline, type Judgement, judgeMutant } from "./verdict.ts";
import type { Job, JobResult, Workers } from "./workers.ts";

/** Only there to end a run that hangs; a first run may have to install DSH on a busy machine. */
export const BASELINE_TIMEOUT_MS = 20 * 60_000;

interface Context {
  gates: readonly Gate[];
  snapshot: Snapshot;
  workers: Workers;
  /** Unmutated runs in the same copies, which serve as baselines. */
  known: readonly GateResult[];
  timeoutMs?: number;
  onCase?(result: CaseResult, done: number, total: number): void;
}

interface Mutant extends Job {
  case: Case;
  check: string;
}

const idOf = ({ gate, check }: Mutant): string => checkId(gate.name, check);

/** The job that runs a case, or its verdict if that is plain without running anything. */
function prepare(one: Case, { gates, snapshot }: Context): Mutant | Judgement {
  if (!one.mutation) return { verdict: "invalid", reason: one.problem };
  const { killedBy: { gate: name, check }, edits } = one.mutation;
  const gate = gates.find((gate) => gate.name === name);
  if (!gate) {
    const names = gates.map((gate) => gate.name).join(", ");
    return { verdict: "invalid", reason: `No gate is named "${name}"; the gates are ${names}` };
  }
  const part = partOf(gate, check);
  if (part !== undefined && !gate.parts!([...snapshot.files.keys()]).includes(part)) {
    return { verdict: "stale", reason: `The gate "${name}" has no file "${part}"` };
  }
  try {
    return { case: one, gate, part, check, changes: applyEdits(snapshot, edits), timeoutMs: BASELINE_TIMEOUT_MS };
  } catch (error) {
    if (error instanceof StaleEdit) return { verdict: "stale", reason: error.message };
    throw error;
  }
}

/** The unmutated result of each mutant's check. A mutant runs its check alone, so the baseline must hold alone. */
async function baselinesOf(mutants: Mutant[], { known, workers }: Context): Promise<Map<string, JobResult>> {
  const baselines = new Map<string, JobResult>();
  const missing = new Map<string, Mutant>();
  for (const mutant of mutants) {
    const run = known.find(({ gate, part }) => gate === mutant.gate.name && part === mutant.part);
    const outcome = run?.outcomes.find(({ name }) => name === mutant.check);
    if (run && !(outcome?.status === "passed" && outcome.followsOthers)) baselines.set(idOf(mutant), run);
    else missing.set(idOf(mutant), { ...mutant, changes: undefined });
  }
  await workers.runAll([...missing.values()], (job, result) => baselines.set(idOf(job), result));
  // Where no check has the name, all of them run, so that the verdict can list those that exist.
  const misnamed = [...missing.keys()].filter((id) => baselines.get(id)!.outcomes.length === 0);
  await workers.runAll(
    misnamed.map((id) => ({ ...missing.get(id)!, id, check: undefined })),
    ({ id }, result) => baselines.set(id, result),
  );
  return baselines;
}

/** Gives every case its verdict. */
export async function runCases(cases: readonly Case[], context: Context): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  const settle = (one: Case, judgement: Judgement, run: JobResult = { outcomes: [], ms: 0 }): void => {
    const result = { ...one, ...judgement, ...run };
    results.push(result);
    context.onCase?.(result, results.length, cases.length);
  };

  const mutants: Mutant[] = [];
  for (const one of cases) {
    const prepared = prepare(one, context);
    if ("verdict" in prepared) settle(one, prepared);
    else mutants.push(prepared);
  }

  const baselines = await baselinesOf(mutants, context);
  const msOf = (mutant: Mutant): number => baselines.get(idOf(mutant))!.ms;
  const jobs: Mutant[] = [];
  // The longest go first, so that no worker is left with one at the end.
  for (const mutant of mutants.sort((a, b) => msOf(b) - msOf(a))) {
    const refusal = judgeBaseline(mutant.check, baselines.get(idOf(mutant))!.outcomes);
    if (refusal) settle(mutant.case, refusal);
    else jobs.push({ ...mutant, timeoutMs: context.timeoutMs ?? 120_000 + 10 * msOf(mutant) });
  }
  await context.workers.runAll(jobs, (job, run) => settle(job.case, judgeMutant(job.check, run.outcomes), run));
  return results.sort((a, b) => a.id.localeCompare(b.id));
}
