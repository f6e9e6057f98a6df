/**
 * Holds the patch model against DSH's own parser and composer, and the manifest and patch rules against the defects
 * that are noted, on real plugins' manifests.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { checkPackage } from "dsh-tenon/check";
import { composeLayers, PatchError, readPatch, writePatch } from "dsh-tenon/manifest";
import { setUpToolchain } from "dsh-tenon/testing";

/** The errors that each noted defect must give. */
const DEFECTS: Record<string, string[]> = {
  "Aik358/dsh-auto-memory": ["row-unresolved"],
  "omdsh-dev/dsh-annotation": ["client-declaration", "patch-syntax"],
  // Its client half is behind no row of the bare package name either, which the notes pass over.
  "PlutoKeating/dsh-lark-bot": ["client-declaration", "patch-expression"],
  "WYH66666666/DSH-Transparent-UI-Plugin": ["bundle-undeclared", "file-not-packed", "row-unresolved"],
};

const folder = join(Deno.args[0], "manifests");
const [, ...lines] = readFileSync(join(folder, "SOURCES.tsv"), "utf8").trim().split("\n");
const plugins = lines.map((line) => line.split("\t")).map(([repo, , , , , , defect]) => (
  { repo, defect, path: join(folder, repo.replace("/", "--")) }
));
const patchOf = (path: string): string => join(path, "cordis.patch.yml");

const { node, dshModules } = await setUpToolchain();
const own = ["dsh-base", "dsh-web-app"].map((name) => patchOf(join(dshModules, "@deepseek-ai", name)));
const askDsh = `
  const { loadOverlayPatches, composeEntries } = await import(process.argv[1]);
  const [base, web, ...patches] = process.argv.slice(2).map((file) => {
    try { return loadOverlayPatches("dsh", file); } catch { return null; }
  });
  console.log(JSON.stringify(patches.map((patch) => patch && { patch, rows: composeEntries([base, web, patch]) })));`;
const boot = pathToFileURL(join(dshModules, "@deepseek-ai/dsh-app-boot/lib/index.js")).href;
const files = [...own, ...plugins.map(({ path }) => patchOf(path))];
const byDsh = JSON.parse(
  execFileSync(node, ["--input-type=module", "-e", askDsh, boot, ...files], { encoding: "utf8" }),
);

const read = (file: string) => readPatch(readFileSync(file, "utf8"));

function byTenon(file: string): unknown {
  try {
    const patch = readPatch(writePatch(read(file)));
    return { patch, rows: composeLayers([...own.map(read), patch]).rows };
  } catch (error) {
    if (error instanceof PatchError) return null;
    throw error;
  }
}

const passed = { read: 0, judged: 0 };
for (const [index, { repo, defect, path }] of plugins.entries()) {
  if (isDeepStrictEqual(byTenon(patchOf(path)), byDsh[index])) passed.read++;
  else console.log(`${repo}: read or composed otherwise than by DSH`);

  // These folders hold no code, so only the patch can be judged as a file.
  const errors = (await checkPackage(path)).filter(({ severity, rule, message }) =>
    severity === "error" && (rule !== "file-not-packed" || message.startsWith("The patch"))
  );
  const found = [...new Set(errors.map(({ rule }) => rule))].sort();
  if (isDeepStrictEqual(found, defect === "-" ? [] : DEFECTS[repo])) passed.judged++;
  else console.log(`${repo}: noted "${defect}", found ${errors.map(({ message }) => message).join("; ") || "nothing"}`);
}
console.log(`${passed.read} of ${plugins.length} patches are read, written and composed as DSH does`);
console.log(`${passed.judged} of ${plugins.length} manifests give exactly the errors of their noted defects`);
Deno.exit(passed.read + passed.judged === 2 * plugins.length ? 0 : 1);
