import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Case } from "./cases.ts";
import { converse } from "./converse.ts";
import { type Gate, partOf } from "./gate.ts";
import { BASELINE_TIMEOUT_MS, runCases } from "./mutants.ts";
import type { CaseResult, GateResult, Results } from "./results.ts";
import { type Shard, shareOf } from "./shard.ts";
import { type Snapshot, snapshotTree } from "./tree.ts";
import { type Job, Workers } from "./workers.ts";

/** Hears of a run's progress. */
export interface Listener {
  /** A gate or a part of one has run unmutated, as the `done`th of `total`. */
  onGate?(result: GateResult, done: number, total: number): void;
  /** A case has its verdict, as the `done`th of `total`. */
  onCase?(result: CaseResult, done: number, total: number): void;
}

/** What to run, and how. */
export interface RunOptions extends Listener {
  /** The project's folder. Cases never change it. */
  root: string;
  /** Every gate that a case may name. Their parts start in this order. */
  gates: readonly Gate[];
  /** The names of the gates to run in full. With `cases`, each of their checks must be proven by one. */
  run?: readonly string[];
  /** The cases to run. Without any, the gates run in `root` itself and not in a copy. */
  cases?: readonly Case[];
  /** How many jobs run at once. By default, one for each core. */
  workers?: number;
  /** Runs only one share of the work. */
  shard?: Shard;
  /** The time limit of a mutant. By default, two minutes plus ten times its check's unmutated time. */
  timeoutMs?: number;
  /** Added to the environment of each check. */
  env?: Record<string, string>;
  /** Stops the run: its processes end, its copies are removed, and it rejects. */
  signal?: AbortSignal;
}

/** A run's results, with the project as it was when the run began. */
export interface Run extends Results {
  /** The text of a file of the project, if there is one. */
  source(file: string): string | undefined;
}

function plan({ gates, run = [], cases, shard }: RunOptions, snapshot: Snapshot): { jobs: Job[]; cases?: Case[] } {
  const jobs = gates.filter(({ name }) => run.includes(name)).flatMap((gate) =>
    (gate.parts?.([...snapshot.files.keys()]) ?? [undefined])
      .map((part): Job => ({ gate, part, timeoutMs: BASELINE_TIMEOUT_MS }))
  );
  // A gate that is proven as a whole stays in one shard, with its cases.
  const jobKey = ({ gate, part }: Pick<Job, "gate" | "part">): string =>
    gate.proof === "whole gate" ? gate.name : `${gate.name} ${part}`;
  const caseKey = ({ mutation, file }: Case): string => {
    const gate = gates.find(({ name }) => name === mutation?.killedBy.gate);
    return gate && mutation ? jobKey({ gate, part: partOf(gate, mutation.killedBy.check) }) : file;
  };
  const isMine = shareOf([...jobs.map(jobKey), ...cases?.map(caseKey) ?? []], shard ?? { index: 1, count: 1 });
  return { jobs: jobs.filter((job) => isMine(jobKey(job))), cases: cases?.filter((one) => isMine(caseKey(one))) };
}

/** Runs gates, then puts each case's bug into a copy of the project and runs the check that it names. */
export async function runGates(options: RunOptions): Promise<Run> {
  const root = resolve(options.root);
  const snapshot = snapshotTree(root);
  const { jobs, cases } = plan(options, snapshot);
  const { env, signal, workers: count = availableParallelism() } = options;
  const workers = new Workers({ root, snapshot, inPlace: !cases, count, env, signal });
  try {
    const gates: GateResult[] = [];
    await workers.runAll(jobs, ({ gate, part }, result) => {
      const done = { gate: gate.name, part, ...result };
      gates.push(done);
      options.onGate?.(done, gates.length, jobs.length);
    });
    gates.sort((a, b) => (a.part ?? "").localeCompare(b.part ?? ""));
    const results = await runCases(cases ?? [], { ...options, snapshot, workers, known: gates });
    return {
      gates,
      cases: results,
      proofs: cases ? converse(options.gates, gates, results) : [],
      source: (file) => snapshot.files.get(file)?.content.toString(),
    };
  } finally {
    workers.close();
  }
}
