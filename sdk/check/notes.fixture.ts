import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { type CheckOptions, findFaults } from "./check-package.ts";
import { PackageFiles } from "./package/files.ts";
import type { RuleDoc } from "./rule.ts";

export type Files = Record<string, string>;
type Edits = Record<string, string | string[] | null>;

const NAMES = ["package.json", "cordis.patch.yml", "prompt.txt", "lib/index.js", "lib/store.js", "lib/client.js"];

/** The files of the healthy hand-written plugin. */
export const notes: Files = Object.fromEntries(
  NAMES.map((name) => [name, readFileSync(new URL(`./fixtures/notes/${name}`, import.meta.url), "utf8")]),
);

/** The healthy plugin with edits: `[find, replace]`, a whole text, or null for a file that is gone. */
export function notesWith(edits: Edits): Files {
  const files = { ...notes };
  for (const [file, edit] of Object.entries(edits)) {
    if (edit === null) delete files[file];
    else if (!Array.isArray(edit)) files[file] = edit;
    else {
      assert.equal(files[file].split(edit[0]).length, 2, `${file} should hold this once: ${edit[0]}`);
      files[file] = files[file].replace(edit[0], () => edit[1]);
    }
  }
  return files;
}

/** The healthy plugin with fields of its manifest replaced. */
export const manifestWith = (fields: object): string =>
  JSON.stringify({ ...JSON.parse(notes["package.json"]), ...fields }, null, 2);

/** The healthy plugin with a rule's bad example in it. */
export const exampleOf = ({ good, bad }: RuleDoc): Files =>
  notesWith(Object.fromEntries(Object.keys(good).map((file) => [file, [good[file], bad[file]]])));

/** Writes files into a scratch folder, with a space and Chinese in its path, which `using` removes. */
export function scratchPackage(files: Files) {
  const root = mkdtempSync(join(tmpdir(), "tenon-check-"));
  const folder = join(root, "我的 plugin");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return { root, folder, [Symbol.dispose]: () => rmSync(root, { recursive: true, force: true }) };
}

/** The sorted `<severity> <rule>`s for files that are all published, without touching the disk. */
export async function verdictOf(files: Files, options: CheckOptions = {}) {
  const contents = {
    names: Object.keys(files),
    sizeOf: (file: string) => files[file].length,
    textOf: (file: string) => files[file],
  };
  const { faults } = await findFaults(() => new PackageFiles(contents), options);
  const errors = new Set(faults.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
  return [...new Set(faults.map(({ rule }) => `${errors.has(rule) ? "error" : "warning"} ${rule}`))].sort();
}

/** Makes one test of each `title: [edits, ...expected verdict]`. A `dsh` key among the edits sets the version. */
export function itJudges(cases: Record<string, [Edits & { dsh?: string }, ...string[]]>) {
  for (const [title, [{ dsh, ...edits }, ...expected]] of Object.entries(cases)) {
    it(title, async () => assert.deepEqual(await verdictOf(notesWith(edits), { dsh }), expected));
  }
}

/** The edit that makes `body` the whole of the host's `apply(ctx, config)`. */
export const hostDoing = (body: string, top = "") => ({
  "lib/index.js": `${top}\nexport const inject = ["tools", "systemPrompt", "connection"];
    export async function apply(ctx, config) { ${body} }`,
});

/** The edit that makes `body` the whole of the client's `apply(ctx)`. */
export const clientDoing = (body: string, inject = ["slots"]) => ({
  "lib/client.js": `window.__ModuleLoader__.load({ id: "@acme/notes", factory: (require) => ({
    inject: ${JSON.stringify(inject)}, apply(ctx) { ${body} } }) })`,
});
