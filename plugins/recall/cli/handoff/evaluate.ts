import { writeFile } from "node:fs/promises";
import { measureHandoff, measureReminders } from "../../domain/handoff/evaluation/measures.ts";
import { Random } from "../../domain/handoff/evaluation/random.ts";
import { reportOf, type Row } from "../../domain/handoff/evaluation/report.ts";
import { buildScenarios } from "../../domain/handoff/evaluation/scenarios.ts";
import { plotOf, tableOf } from "./present.ts";
import { startPrivateDsh, tryHandoff, tryReminders } from "./trials.ts";

export interface EvaluationOptions {
  model?: boolean;
  scenarios: number;
  seed: number;
  plot?: string;
  json?: boolean;
}

const EXPERIMENTS = {
  handoff: { measure: measureHandoff, trial: tryHandoff },
  reminders: { measure: measureReminders, trial: tryReminders },
};

export async function evaluate(name: keyof typeof EXPERIMENTS, options: EvaluationOptions): Promise<void> {
  const { measure, trial } = EXPERIMENTS[name];
  const scenarios = buildScenarios(options.seed).slice(0, options.scenarios);
  const rows: Row[] = scenarios.map((scenario, index) => measure(scenario, index));
  if (options.model) {
    const dsh = await startPrivateDsh();
    const random = new Random(options.seed);
    try {
      for (const [index, scenario] of scenarios.entries()) {
        console.error(`Scenario ${index + 1} of ${scenarios.length}: ${scenario.name}`);
        const behaviour = await trial(dsh, scenario, index, random);
        for (const arm of Object.keys(behaviour)) Object.assign(rows[index][arm], behaviour[arm]);
      }
    } finally {
      await dsh.stop();
    }
  } else console.error("No model was asked, so nothing here says how one behaves. Add --model for that.");

  const report = reportOf(rows, options.seed);
  console.log(options.json ? JSON.stringify(report) : tableOf(report));
  if (options.plot) await writeFile(options.plot, plotOf(report));
}
