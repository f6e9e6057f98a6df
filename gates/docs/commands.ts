import type { GateRequest } from "dsh-tenon/mutate";
import { helpOf, PACKAGE_COMMANDS, REPOSITORY_COMMANDS, subcommandsIn } from "../../docs/site/help.ts";
import { readText } from "../support/files.ts";
import type { Problem } from "../support/problems.ts";
import { samplesOf } from "./samples.ts";

/** A new plugin's own tasks, which the guides use beside this repository's. */
const PLUGIN_TASKS = ["dev", "check", "mutate"];

/** A call of a task, or of a package's command. */
const CALL = new RegExp(
  `(?:\\bdeno(?:@\\S+)? task (?:-\\S+ )*|(?:^|[|;&] *|\\b(?:npx|exec) (?:-\\S+ )*)(?=(?:${
    PACKAGE_COMMANDS.join("|")
  }) ))([^|;&#>\\n]+)`,
  "gm",
);

/** Holds each call in a shell sample against the tasks and the `--help` of the real command. */
export async function brokenCommands(request: GateRequest): Promise<Problem[]> {
  const tasks = [...Object.keys(JSON.parse(readText(request.root, "deno.json")).tasks), ...PLUGIN_TASKS];
  const helps = new Map<string, string>();

  async function faultOf(command: string[], args: string[]): Promise<string | undefined> {
    const name = command.join(" ");
    if (!helps.has(name)) helps.set(name, await helpOf(request.root, command));
    const help = helps.get(name)!;
    const below = subcommandsIn(help);
    const at = args.findIndex((arg) => below.includes(arg));
    const known = (flag: string): boolean => help.split(/[\s,]+/).includes(flag.split("=")[0]);
    const flag = (at < 0 ? args : args.slice(0, at)).find((arg) => /^--?[a-z]/i.test(arg) && !known(arg));
    if (flag) return `"${name}" has no option ${flag}`;
    if (at >= 0) return faultOf([...command, args[at]], args.slice(at + 1));
    const isUnknown = below.length > 0 && /^[a-z]/.test(args[0] ?? "") && !help.includes("\nArguments:");
    return isUnknown ? `"${name}" has no command ${args[0]}` : undefined;
  }

  const problems: Problem[] = [];
  for (const { file, line, text } of samplesOf(request).filter(({ language }) => language === "sh")) {
    for (const [, call] of text.replace(/\\\n|"[^"]*"|'[^']*'/g, " ").matchAll(CALL)) {
      const [task, ...args] = call.trim().split(/\s+/);
      const hasHelp = [...PACKAGE_COMMANDS, ...REPOSITORY_COMMANDS].includes(task);
      const message = !tasks.includes(task) ? `there is no task "${task}"` : hasHelp && await faultOf([task], args);
      if (message) problems.push({ file, line, message });
    }
  }
  return problems;
}
