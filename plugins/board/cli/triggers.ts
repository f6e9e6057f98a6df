import process from "node:process";
import { Command, InvalidArgumentError, Option } from "commander";
import { SCENARIOS } from "../domain/triggers/scenarios.ts";
import type { Trial } from "./experiment.ts";

const MAX_RUNS = 20;

function runsOf(text: string): number {
  const runs = Number(text);
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS) {
    throw new InvalidArgumentError(`Expected 1 to ${MAX_RUNS}.`);
  }
  return runs;
}

function tally(trials: readonly Trial[], shouldOpen: boolean): { right: number; of: number } {
  const group = trials.filter((trial) => trial.shouldOpen === shouldOpen);
  return { right: group.filter(({ opened }) => opened === shouldOpen).length, of: group.length };
}

function line({ id, shouldOpen, opened, tools }: Trial): string {
  const verdict = opened === shouldOpen ? "ok  " : "MISS";
  return `${verdict}  ${id.padEnd(16)}${shouldOpen ? "should open" : "should not "}  called: ${
    tools.join(", ") || "nothing"
  }`;
}

interface Options {
  runs: number;
  only?: string[];
  list?: boolean;
  json?: boolean;
}

export const triggersCommand = new Command("triggers")
  .summary("measure when a real model opens the board")
  .description(
    "Measure when a real model opens the board. Each scenario is the first message of a chat in a private DSH, " +
      "which is downloaded once. Uses DEEPSEEK_API_KEY and, if set, DEEPSEEK_BASE_URL; the calls are billed to that key.",
  )
  .option("--runs <n>", "how often to try each scenario", runsOf, 1)
  .addOption(new Option("--only <id...>", "only these scenarios").choices(SCENARIOS.map(({ id }) => id)))
  .option("--list", "print the scenarios and call no model")
  .option("--json", "print JSON")
  .action(async ({ runs, only, list, json }: Options) => {
    const scenarios = SCENARIOS.filter(({ id }) => only?.includes(id) ?? true);
    const print = (data: unknown, lines: string[]): void =>
      console.log(json ? JSON.stringify(data, null, 2) : lines.join("\n"));
    if (list) {
      return print(
        scenarios,
        scenarios.map(({ id, shouldOpen, prompt }) => `${id.padEnd(16)}${shouldOpen ? "open" : "shut"}  ${prompt}`),
      );
    }
    const { DEEPSEEK_API_KEY: apiKey, DEEPSEEK_BASE_URL: baseUrl } = process.env;
    if (!apiKey) {
      throw new Error("Cannot ask a model: set DEEPSEEK_API_KEY, and DEEPSEEK_BASE_URL for another endpoint");
    }
    const { runExperiment } = await import("./experiment.ts");
    const trials = await runExperiment(Array(runs).fill(scenarios).flat(), { apiKey, baseUrl: baseUrl || undefined });
    const [opens, staysShut] = [tally(trials, true), tally(trials, false)];
    const { model } = trials[0];
    print({ model, opens, staysShut, trials }, [
      ...trials.map(line),
      "",
      `${model}: opened the board in ${opens.right} of ${opens.of} trials that call for it, ` +
      `and left it shut in ${staysShut.right} of ${staysShut.of} that do not`,
    ]);
  });
