import { Command } from "commander";
import { wholeNumber } from "../numbers.ts";
import type { EvaluationOptions } from "./evaluate.ts";

function evaluationCommand(name: "handoff" | "reminders", description: string): Command {
  return new Command(name)
    .description(description)
    .option("--model", "also ask a real model, at your cost: a private DSH uses DEEPSEEK_API_KEY and DEEPSEEK_BASE_URL")
    .option("--scenarios <count>", "how many of the built-in scenarios to run", wholeNumber(2, 40), 40)
    .option("--seed <number>", "fixes the scenarios' wording and the bootstrap", wholeNumber(0, 2 ** 31 - 1), 1)
    .option("--plot <file.svg>", "also write the plot as a picture")
    .option("--json", "print the figures as JSON")
    .action(async (options: EvaluationOptions) => await (await import("./evaluate.ts")).evaluate(name, options));
}

export const handoffEvalCommand = evaluationCommand(
  "handoff",
  "compare three ways to carry a task into a new chat: a fixed cut, everything, and the anchor table",
);

export const remindersEvalCommand = evaluationCommand(
  "reminders",
  "compare three wordings of a user's rules: weak, instruction and graded",
);
