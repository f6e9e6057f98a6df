import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { writeAtomically } from "../host/files.ts";
import { type CheckOptions, findFaults, type RuleFault } from "./check-package.ts";
import { openPackage } from "./package/open.ts";
import type { Mend } from "./rule.ts";

/** A parser stops at the first fault, so each mend may bring the next one to light. */
const MAX_MENDS = 200;

/** A mend that was made. */
export interface Mended {
  /** The rule that asked for it. */
  readonly rule: string;
  /** The file that was changed. */
  readonly file: string;
  /** What was done. */
  readonly fix: string;
}

function apply(mend: Mend, text: string): string {
  if ("text" in mend) return text.slice(0, mend.start) + mend.text + text.slice(mend.end);
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 1 };
  return applyEdits(text, modify(text, [...mend.path], mend.value, { formattingOptions }));
}

/**
 * Makes the mechanical mends in a package's folder. Each changes as little text as it can, so comments, key order and
 * line endings stay.
 */
export async function fixPackage(folder: string, options: CheckOptions = {}): Promise<Mended[]> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`Cannot mend "${folder}": it is a tarball, expected the package's folder`);
  }
  const made: Mended[] = [];
  const tried = new Set<string>();
  const isNew = ({ mend }: RuleFault): boolean => mend !== undefined && !tried.has(JSON.stringify(mend));
  while (tried.size < MAX_MENDS) {
    const { mend, rule = "", fix = "" } = (await findFaults(() => openPackage(folder), options)).faults.find(isNew) ??
      {};
    if (!mend) break;
    tried.add(JSON.stringify(mend));
    const file = "file" in mend ? mend.file : "package.json";
    const bytes = readFileSync(join(folder, file));
    const text = bytes.toString();
    // Writing back a file that is not UTF-8 would garble its comments.
    if (!bytes.equals(new TextEncoder().encode(text))) continue;
    await writeAtomically(join(folder, file), apply(mend, text));
    made.push({ rule, file, fix });
  }
  return made;
}
