import type { Mend, Rule } from "../rule.ts";
import { BOOT_FAILS } from "./support/faults.ts";

/** Quotes the value at `offset` if it starts with a character that YAML reserves. */
function quoting(file: string, text: string, offset: number): Mend | undefined {
  const value = /^@[\w@./-]+/.exec(text.slice(offset, offset + 300))?.[0];
  return value ? { file, start: offset, end: offset + value.length, text: `'${value}'` } : undefined;
}

export const patchSyntax: Rule = {
  id: "patch-syntax",
  summary: "The patch parses as DSH parses it",
  doc:
    "DSH reads a patch with js-yaml 4: JSON's values and the `!!js` tag, in a list of mappings. A value that starts " +
    "with `@` needs quotes, and a patch with no entries is `[]`, not an empty file. `dsh plugin add` checks none of it.",
  bad: { "cordis.patch.yml": "name: @acme/notes" },
  good: { "cordis.patch.yml": 'name: "@acme/notes"' },
  *check({ files, patchError: error, patchFile: file }) {
    if (!file || !error || error.kind === "limit") return;
    const bare = files.read(file)[error.offset] === "@";
    const mend = error.kind === "syntax" ? quoting(file, files.read(file), error.offset) : undefined;
    const general = error.kind === "shape"
      ? 'Start each entry with "- ", or write [] for none'
      : "Correct the YAML here";
    yield {
      severity: "error",
      at: { file, start: error.offset },
      message: `The patch does not parse (${bare ? "a value starts with a bare @" : error.message}), so ${BOOT_FAILS}`,
      fix: bare ? "Put the value in quotes" : general,
      mend,
    };
  },
};
