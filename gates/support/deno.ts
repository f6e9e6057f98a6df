import { relative, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { type Exit, type GateRequest, runProcess } from "dsh-tenon/mutate";

export function runDeno(args: readonly string[], request: GateRequest): Promise<Exit> {
  return runProcess(process.execPath, args, request);
}

/** The error for a tool that ended in a way that says nothing about the files. */
export function crashOf({ code, stdout, stderr }: Exit): Error {
  return new Error(`Exit code ${code}\n${stderr.replace(/\nStack backtrace:[^]*/, "")}${stdout}`.trim());
}

/** Runs `gates/probes/<name>.ts` from the tree under test, so that it sees that tree's SDK, and reads its JSON. */
export async function probe<T>(name: string, request: GateRequest, ...args: string[]): Promise<T> {
  const exit = await runDeno(["run", "--allow-all", `gates/probes/${name}.ts`, ...args], request);
  if (exit.code !== 0) throw crashOf(exit);
  return JSON.parse(exit.stdout);
}

/** A path or file URL that a tool printed, as a path from the root. */
export function fromRoot(root: string, printed: string): string {
  const path = printed.startsWith("file:") ? fileURLToPath(printed) : resolve(root, printed);
  return relative(root, path).replaceAll("\\", "/");
}
