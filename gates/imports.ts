import type { GateRequest } from "dsh-tenon/mutate";
import type { Use } from "./imports/read.ts";
import { importRules } from "./imports/rules.ts";
import { readText } from "./support/files.ts";
import { gateOfChecks } from "./support/problems.ts";

/** By path and text: a case changes one file of many hundreds. */
const known = new Map<string, Use[]>();

async function allUses({ root, files }: GateRequest): Promise<{ file: string; use: Use }[]> {
  const { usesOf } = await import("./imports/read.ts");
  const { imports } = JSON.parse(readText(root, "deno.json"));
  return files.filter((file) => /^(sdk|plugins)\/.*\.tsx?$/.test(file)).flatMap((file) => {
    const text = readText(root, file);
    const key = `${file}\n${text}`;
    if (!known.has(key)) known.set(key, usesOf(file, text, imports));
    return known.get(key)!.map((use) => ({ file, use }));
  });
}

export const imports = gateOfChecks(
  "imports",
  "Imports run one way, the halves stay apart, and plugins use the SDK as a stranger would",
  Object.fromEntries(
    Object.entries(importRules).map((
      [name, rule],
    ) => [name, async (request: GateRequest) =>
      (await allUses(request)).flatMap(({ file, use }) => {
        const message = rule(file, use);
        return message ? [{ file, line: use.line, message }] : [];
      })]
    ),
  ),
);
