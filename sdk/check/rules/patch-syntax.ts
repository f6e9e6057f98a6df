import type { Mend, Rule } from "../rule.ts";
import { BOOT_FAILS } from "./support/faults.ts";

/** Quotes the value at `offset` if it is a plain package name. */
function quoting(file: string, text: string, offset: number): Mend | undefined {
  const value = /^@[\w@./-]+/.exec(text.slice(offset, offset + 300))?.[0];
  return value ? { file, start: offset, end: offset + value.length, text: `'${value}'` } : undefined;
}

/** What pasting and input methods leave where YAML wants its own marks. In a value or a comment they are harmless. */
const SLIPS: [pattern: RegExp, cause: string, fix: string][] = [
  [/^\uFEFF?```/, "it is inside a Markdown code fence", "Remove the lines of backticks"],
  [/^ *\t[\t ]*[^\s#]/, "a line is indented with a tab", "Indent with plain spaces"],
  [/^[ -]*(?:\w[\w-]*:)?[\u00A0\u3000]/, "a line has a no-break or full-width space", "Use plain spaces"],
  [/^[ -]*\w[\w-]*\uFF1A/, "a key ends in a full-width colon", "Use a plain colon and a space"],
];

/** A slip on the line where the parser stumbled, or on the last line of content before it. */
function slipBefore(text: string, offset: number): { start: number; cause: string; fix: string } | undefined {
  const lines = [...text.matchAll(/^ *[^ #\r\n].*/gm)].filter(({ index }) => index <= offset).slice(-2);
  for (const line of lines) {
    const [, cause, fix] = SLIPS.find(([pattern]) => pattern.test(line[0])) ?? [];
    if (cause && fix) return { start: line.index, cause, fix };
  }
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
    const bare = error.kind === "syntax" && text[error.offset] === "@";
    const slip = bare ? undefined : slipBefore(text, error.offset);
    const [cause, fix] = slip
      ? [slip.cause, slip.fix]
      : error.kind === "shape"
      ? [error.message, 'Start each entry with "- ", or write [] for none']
      : bare
      ? ["a value starts with a bare @", "Put the value in quotes"]
      : [error.message, "Correct the YAML here"];
    const message = `The patch does not parse (${cause}), so ${BOOT_FAILS}`;
    const mend = bare ? quoting(file, text, error.offset) : undefined;
    yield { severity: "error", at: { file, start: slip?.start ?? error.offset }, message, fix, mend };
  },
};
