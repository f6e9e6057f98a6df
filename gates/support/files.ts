import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Whether a file exists for tests only. */
export function isTestFile(file: string): boolean {
  return /\.(test|fixture|cases)\.tsx?$|(^|\/)fixtures\//.test(file);
}

/** The TypeScript that is neither test nor fixture. */
export function sourceFiles(files: readonly string[]): string[] {
  return files.filter((file) => /\.tsx?$/.test(file) && !isTestFile(file));
}

export function readText(root: string, file: string): string {
  return readFileSync(join(root, file), "utf8");
}

/** The line, counted from 1, that holds `offset`. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
