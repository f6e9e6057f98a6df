import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { readText } from "../support/files.ts";
import type { Problem } from "../support/problems.ts";
import { programOf } from "./program.ts";

/** Promises in `files` that nobody awaits, or that go where a promise is not expected. */
export function loosePromises(root: string, files: string[]): Problem[] {
  const denoTypes = {
    "deno.d.ts": execFileSync(process.execPath, ["types"], { encoding: "utf8", maxBuffer: Infinity }),
  };
  const program = programOf(root, [...files, ...Object.keys(denoTypes)], denoTypes);
  const linter = new Linter({ cwd: root });
  const config: Linter.Config = {
    files: ["**/*.ts", "**/*.tsx"],
    plugins: { ts: tseslint.plugin },
    languageOptions: { parser: tseslint.parser, parserOptions: { programs: [program] } },
    linterOptions: { noInlineConfig: true },
    rules: { "ts/no-floating-promises": ["error", { ignoreVoid: false }], "ts/no-misused-promises": "error" },
  };
  return files.flatMap((file) =>
    linter.verify(readText(root, file), config, join(root, file)).map(({ line, message }) => ({ file, line, message }))
  );
}
