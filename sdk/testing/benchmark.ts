import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";

/** What a figure must reach: a bound in its own unit, or how many times lower or higher than its baseline it is. */
export type Target = { atMost: number } | { atLeast: number } | { timesLower: number } | { timesHigher: number };

/** One measured figure of a benchmark. */
export interface Figure {
  /** What was measured, with the size of its input. */
  name: string;
  /** The measurement. */
  value: number;
  /** Its unit, such as `ms`, `kB` or `%`. */
  unit: string;
  /** How it was measured, in one sentence. */
  method: string;
  /** What it must reach, if anything. */
  target?: Target;
  /** What it is compared with, measured in the same run and in the same unit. */
  baseline?: { name: string; value: number };
  /** Peak resident memory in MB. By default, that of this process so far. */
  peakMb?: number;
}

/** How often something is timed. */
export interface TimingOptions {
  /** Timed runs, of which the median counts. The default is 7. */
  runs?: number;
  /** Untimed runs before them. The default is 1. */
  warmUps?: number;
}

/** A child process to time. */
export interface ProcessTimingOptions extends TimingOptions, Pick<SpawnOptions, "cwd" | "env"> {
  /** The exit code that it must end with. The default is 0. */
  exitCode?: number;
}

/** Whether a figure reaches its target. One without a target does. */
export function meetsTarget({ name, value, target, baseline }: Figure): boolean {
  if (!target) return true;
  if ("atMost" in target) return value <= target.atMost;
  if ("atLeast" in target) return value >= target.atLeast;
  if (!baseline) throw new TypeError(`Cannot judge "${name}": its target is relative, but it has no baseline`);
  return "timesLower" in target
    ? value * target.timesLower <= baseline.value
    : value >= baseline.value * target.timesHigher;
}

/** Reports a figure: as a line of JSON to the file that `TENON_BENCH_REPORT` names, or else on stdout. */
export function reportFigure(figure: Figure): void {
  if (!Number.isFinite(figure.value)) throw new RangeError(`Cannot report "${figure.name}": value is ${figure.value}`);
  const mark = meetsTarget(figure) ? "" : " MISSED";
  const line = JSON.stringify({ ...figure, peakMb: figure.peakMb ?? process.resourceUsage().maxRSS / 1024 });
  const { TENON_BENCH_REPORT: report } = process.env;
  const { name, value, unit, baseline } = figure;
  const beside = baseline ? ` (${baseline.name}: ${+baseline.value.toPrecision(3)})` : "";
  if (report) appendFileSync(report, `${line}\n`);
  else console.log(`${name}: ${+value.toPrecision(3)} ${unit}${beside}${mark}`);
}

/** The middle of some samples. */
export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median time of each job in milliseconds. The jobs take turns, so that a busy moment slows them all. */
export async function timeSideBySide<Name extends string>(
  jobs: Record<Name, () => unknown>,
  { runs = 7, warmUps = 1 }: TimingOptions = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(jobs).map(([name, job]) => ({ name, job, samples: [] as number[] }));
  for (let round = -warmUps; round < runs; round++) {
    for (const { job, samples } of entries) {
      const started = performance.now();
      await job();
      if (round >= 0) samples.push(performance.now() - started);
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

/** The median time of a job in milliseconds. */
export async function timeOf(job: () => unknown, options?: TimingOptions): Promise<number> {
  return (await timeSideBySide({ job }, options)).job;
}

/** The peak resident memory of a running process in MB, or `NaN` once it has ended or where there is no `/proc`. */
export function peakMbOf(pid: number): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  } catch {
    return NaN;
  }
}

/** The median time of a whole process in milliseconds, and its peak memory, which the warm-up run samples. */
export async function timeProcess(
  command: string,
  args: readonly string[],
  { runs, warmUps = 1, exitCode = 0, ...spawnOptions }: ProcessTimingOptions = {},
): Promise<{ value: number; unit: "ms"; peakMb: number }> {
  let peakMb = NaN;
  let round = 0;
  const value = await timeOf(async () => {
    const child = spawn(command, args, { ...spawnOptions, stdio: ["ignore", "ignore", "pipe"] });
    const sampler = round++ === 0 ? setInterval(() => peakMb = peakMbOf(child.pid!) || peakMb, 2) : undefined;
    const [[code], stderr] = await Promise.all([once(child, "exit"), text(child.stderr)])
      .finally(() => clearInterval(sampler));
    if (code !== exitCode) throw new Error(`Cannot time "${[command, ...args].join(" ")}": exit ${code}\n${stderr}`);
  }, { runs, warmUps });
  return { value, unit: "ms", peakMb };
}
