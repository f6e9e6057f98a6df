import { execFile } from "node:child_process";
import process from "node:process";
import { promisify } from "node:util";

/** The commands of the four packages, each of which is also a task of this repository. */
export const PACKAGE_COMMANDS = ["tenon", "mindmap", "board", "recall"];

/** This repository's own tasks that take arguments. */
export const REPOSITORY_COMMANDS = ["start", "gates", "mutations", "bench", "docs"];

/** What a command prints for `--help`. The first word is a task. */
export async function helpOf(root: string, words: readonly string[]): Promise<string> {
  const options = { cwd: root, env: { ...process.env, NO_COLOR: "1" } };
  return (await promisify(execFile)(process.execPath, ["task", "--quiet", ...words, "--help"], options)).stdout;
}

/** The subcommands that a help text lists. */
export function subcommandsIn(help: string): string[] {
  const list = /^Commands:\n([^]*?)(\n\n|(?![^]))/m.exec(help)?.[1] ?? "";
  return (list.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((name) => name !== "help");
}
