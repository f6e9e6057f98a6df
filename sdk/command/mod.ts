/**
 * One way to end a command: exit 0 when all is fine, 1 when the input is at fault, 2 on wrong usage or when the
 * command could not run.
 *
 * @module
 */
import process from "node:process";
import type { Command } from "commander";

export { InputError } from "./input-error.ts";
export { type Line, readLines } from "./lines.ts";

function throwInsteadOfExit(command: Command): void {
  command.exitOverride().showHelpAfterError("(add --help for the usage)");
  command.commands.forEach(throwInsteadOfExit);
}

/** Runs a commander program on the process's arguments and sets the exit code. Errors are printed without a stack. */
export async function runCommand(program: Command): Promise<void> {
  throwInsteadOfExit(program);
  // A reader such as `head` may close the pipe once it has enough.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 2));
  try {
    await program.parseAsync(process.argv.slice(2), { from: "user" });
  } catch (thrown) {
    const error: Error & { exitCode?: number } = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (error.name === "CommanderError") {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    console.error(`${program.name()}: ${process.env.TENON_DEBUG ? error.stack : error.message}`);
    process.exitCode = error.name === "InputError" ? 1 : 2;
  }
}
