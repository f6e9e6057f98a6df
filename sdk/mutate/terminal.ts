import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import process from "node:process";
import type { Project, RunFlags } from "./command.ts";
import { htmlReport } from "./html-report.ts";
import { jsonReport } from "./json-report.ts";
import { tally } from "./results.ts";
import { type Run, runGates, type RunOptions } from "./run.ts";
import { caseLine, gateLine, textReport } from "./text-report.ts";

async function writeReports(run: Run, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "mutations.json"), JSON.stringify(jsonReport(run)));
  writeFileSync(join(folder, "mutations.html"), await htmlReport(run));
  console.error(`Report: ${relative(".", join(folder, "mutations.html"))}`);
}

/** Runs gates and cases for a person or for CI: progress, reports, a clean stop on Ctrl+C, and the exit code. */
export async function runInTerminal(
  options: Project & Pick<RunOptions, "run" | "cases">,
  { workers, shard, timeout, reports }: RunFlags,
): Promise<void> {
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort(new Error("Interrupted: the project is unchanged"));
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, stop);
  try {
    const run = await runGates({
      ...options,
      workers,
      shard,
      timeoutMs: timeout && timeout * 1000,
      signal: interrupt.signal,
      onGate: (result, done, total) => console.error(`[${done}/${total}] ${gateLine(result)}`),
      onCase: (result, done, total) => console.error(`[${done}/${total}] ${caseLine(result)}`),
    });
    if (options.cases) await writeReports(run, resolve(options.root, reports));
    console.log(textReport(run));
    if (tally(run).failed > 0) process.exitCode = 1;
  } finally {
    for (const signal of signals) process.off(signal, stop);
  }
}
