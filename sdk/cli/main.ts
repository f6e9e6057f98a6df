#!/usr/bin/env node
import process from "node:process";
import { Command } from "commander";
import { runCommand } from "../command/mod.ts";

/** Each is `<name>.ts`, which exports `<name>Command` and imports what is heavy in its action. */
const COMMANDS = ["new", "dev", "build", "test", "check", "doctor", "inspect", "mutate"];

const program = new Command("tenon").description("Build, check and test plugins for DeepSeek Harness (DSH)");
for (const name of COMMANDS.includes(process.argv[2]) ? [process.argv[2]] : COMMANDS) {
  // At start-up Deno reads every file that a literal or a template in `import()` could name. A variable spares it that.
  const file = `./${name}.ts`;
  const module: Record<string, Command> = await import(file);
  program.addCommand(module[`${name}Command`]);
}

await runCommand(program);
