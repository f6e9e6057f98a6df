import type { PackageFiles } from "../package/files.ts";
import type { Fault, Rule } from "../rule.ts";
import { inManifest } from "./support/faults.ts";

const file = "package.json";

export const manifestInvalid: Rule = {
  id: "manifest-invalid",
  summary: "package.json is plain JSON with a name",
  doc: "pnpm and DSH both read `package.json`. DSH hands its bytes straight to `JSON.parse`, so even the byte order " +
    "mark that some Windows editors add makes `dsh plugin add` fail.",
  bad: { [file]: '"version": "1.0.0",,' },
  good: { [file]: '"version": "1.0.0",' },
  *check({ files, manifest }) {
    if (files.read(file).startsWith("\uFEFF")) {
      yield {
        severity: "error",
        at: { file, start: 0 },
        message: "package.json starts with a byte order mark, so DSH cannot parse it and the install fails",
        fix: "Save it as UTF-8 without a byte order mark",
        mend: { file, start: 0, end: 1, text: "" },
      };
    }
    if (typeof manifest.name !== "string" || !/^(@[\w.~-]+\/)?[\w~-][\w.~-]*$/.test(manifest.name)) {
      const message = `The name is ${
        manifest.name === undefined ? "missing" : "no package name"
      }, so the install fails`;
      yield { severity: "error", at: inManifest("name"), message, fix: 'Set "name" to something like "dsh-notes"' };
    }
  },
};

/** The fault of a manifest that no rule can be run on. */
export async function unparsedManifest(files: PackageFiles, reason: string): Promise<Fault> {
  const message = `package.json ${reason}, so nothing can be installed`;
  if (!files.names.has(file)) {
    return { severity: "error", at: { file }, message, fix: "Check the folder that holds the built package" };
  }
  const errors: { error: number; offset: number; length: number }[] = [];
  const { parse } = await import("jsonc-parser");
  try {
    parse(files.read(file).replace(/^\uFEFF/, " "), errors, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const fix = "Make it one JSON object, with no comment or trailing comma";
  return { severity: "error", at: { file, start: errors[0]?.offset ?? 0 }, message, fix };
}
