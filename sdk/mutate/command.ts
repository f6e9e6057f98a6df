import { type Command, InvalidArgumentError } from "commander";
import type { RunOptions } from "./run.ts";
import type { Shard } from "./shard.ts";

/** The project that a command works on. */
export type Project = Pick<RunOptions, "root" | "gates" | "env">;

/** The options that {@link withRunOptions} adds to a command. */
export interface RunFlags {
  /** How many jobs run at once. */
  workers?: number;
  /** The share of the work to do. */
  shard?: Shard;
  /** A mutant's time limit, in seconds. */
  timeout?: number;
  /** The folder for the reports. */
  reports: string;
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Expected a whole number from 1 to 999999.");
  return Number(text);
}

function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError("Expected i/n with i from 1 to n, such as 2/4.");
  return { index, count };
}

/** Adds the options of every command that runs gates or cases. */
export function withRunOptions(command: Command): Command {
  return command
    .option("--workers <n>", "how many checks run at once (default: one for each core)", positive)
    .option("--shard <i/n>", "do the i-th of n shares of the work, for a CI matrix", parseShard)
    .option("--timeout <seconds>", "a mutant's time limit (default: 120 + ten times its check's time)", positive)
    .option("--reports <folder>", "where mutations.json and mutations.html go", "dist/reports");
}

/** Makes `command` run the cases of a project against its gates, as `tenon mutate` does. */
export function asMutateCommand(command: Command, project: () => Project | Promise<Project>): Command {
  return withRunOptions(command)
    .description("Put each bug of mutations/ back, in a copy, and require that its named check goes red")
    .argument("[id...]", 'cases to run: an id, a prefix with "*", or a folder (default: all, and prove every check)')
    .option("--changed [revision]", "only cases whose files differ from this git revision (default: HEAD)")
    .action(async (names: string[], { changed, ...flags }: RunFlags & { changed?: string | true }) => {
      const { casesOf, changedCases } = await import("./cases.ts");
      const { runInTerminal } = await import("./terminal.ts");
      const { root, gates, env } = await project();
      const named = await casesOf(root, names);
      const cases = changed ? changedCases(root, named, changed === true ? "HEAD" : changed) : named;
      const run = changed || names.length > 0 ? [] : gates.map(({ name }) => name);
      await runInTerminal({ root, gates, env, run, cases }, flags);
    });
}
