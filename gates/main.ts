import { Argument, Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { casesOf, type RunFlags, runInTerminal, withRunOptions } from "dsh-tenon/mutate";
import { repository } from "./all.ts";

const names = repository.gates.map(({ name }) => name);
const list = repository.gates.map(({ name, description }) => `  ${name.padEnd(13)}${description}`).join("\n");

await runCommand(
  withRunOptions(new Command("gates"))
    .description("Run every gate and then every mutation case, or only the named gates")
    .addArgument(new Argument("[name...]", "gates to run").choices(names))
    .option("--prove", "also run the cases of the named gates, and require one for each check")
    .addHelpText("after", `\nGates:\n${list}`)
    .action(async (chosen: string[], flags: RunFlags & { prove?: true }) => {
      const run = chosen.length > 0 ? chosen : names;
      const all = flags.prove || chosen.length === 0 ? await casesOf(repository.root) : undefined;
      const cases = all?.filter(({ mutation }) =>
        chosen.length === 0 || chosen.includes(mutation?.killedBy.gate ?? "")
      );
      await runInTerminal({ ...repository, run, cases }, flags);
    }),
);
