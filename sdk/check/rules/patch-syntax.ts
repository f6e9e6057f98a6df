import type { Mend, Rule } from "../rule.ts";
import { BOOT_FAILS } from "./support/faults.ts";

/** Quotes the value at `offset` if it is a plain package name. */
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
    const text = files.read(file);
    const line = text.slice(text.lastIndexOf("\n", error.offset) + 1).split("\n", 1)[0];
    const bare = error.kind === "syntax" && text[error.offset] === "@";
    const [cause, fix] = error.kind === "shape"
      ? [error.message, 'Start each entry with "- ", or write [] for none']
      : bare
      ? ["a value starts with a bare @", "Put the value in quotes"]
      : /^ *\t|[\u00A0\u3000\uFF1A]/.test(line)
      ? ["the line has a tab, a no-break space or a full-width space or colon", "Use plain spaces and colons"]
      : [error.message, "Correct the YAML here"];
    const message = `The patch does not parse (${cause}), so ${BOOT_FAILS}`;
    const mend = bare ? quoting(file, text, error.offset) : undefined;
    yield { severity: "error", at: { file, start: error.offset }, message, fix, mend };
  },
};
