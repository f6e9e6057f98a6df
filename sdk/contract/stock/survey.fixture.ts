import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { exports as resolveExports } from "resolve.exports";
import { startDsh } from "../../testing/mod.ts";

const SCOPE = "@deepseek-ai";
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function exportNames(file) {
  if (!/\.m?js$/.test(file) || !existsSync(file)) return null;
  const { body } = parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module" });
  if (body.some(({ type }) => type === "ExportAllDeclaration")) return null;
  return body.flatMap(({ type, specifiers, declaration }) => {
    if (type === "ExportDefaultDeclaration") return "default";
    if (type !== "ExportNamedDeclaration") return [];
    if (!declaration) return specifiers.map(({ exported }) => exported.name);
    return (declaration.declarations ?? [declaration]).map(({ id }) => id.name);
  }).sort();
}

function surveyPackage(folder) {
  const manifest = readJson(join(folder, "package.json"));
  const subpaths = Object.keys(manifest.exports ?? {}).filter((key) => key.startsWith("."));
  const fileOf = (subpath) => join(folder, resolveExports(manifest, subpath)[0]);
  if (subpaths.length === 0) return { ".": exportNames(join(folder, manifest.main ?? "index.js")), "./*": null };
  return Object.fromEntries(
    subpaths.filter((subpath) => subpath !== "./src/*").map((subpath) => [subpath, exportNames(fileOf(subpath))]),
  );
}

/** `modules` is the folder of links through which a profile reaches DSH's installation. */
function surveyInstallation(modules) {
  const names = readdirSync(modules)
    .flatMap((name) => name.startsWith("@") ? readdirSync(join(modules, name)).map((sub) => `${name}/${sub}`) : name)
    .filter((name) => !readJson(join(modules, name, "package.json")).os).sort();
  const own = names.filter((name) => name.startsWith(`${SCOPE}/`));
  const session = readFileSync(join(modules, SCOPE, "dsh-session/lib/index.js"), "utf8");
  return {
    packages: Object.fromEntries(own.map((name) => [name, surveyPackage(join(modules, name))])),
    libraries: names.filter((name) => !own.includes(name)),
    logEvents: JSON.parse(/KNOWN_SESSION_EVENT_TYPES = new Set\((\[[^\]]*\])/.exec(session)[1]),
  };
}

/** Boots a stock DSH with a probe in it, and gives what `stock.json` should hold. */
export async function survey() {
  await using dsh = await startDsh({ plugins: [new URL("./fixtures/probe", import.meta.url)] });
  const page = await dsh.openPage();
  const { host, schemastery, surveyContext } = await (await dsh.fetch("/survey")).json();
  // Rows that DSH adds at run time get a random id.
  host.rows = host.rows.filter(({ id }) => !/^[0-9a-f]{8}$/.test(id));
  const client = JSON.parse(await page.evaluate(`JSON.stringify(tenonSurvey(${surveyContext}))`));
  return { host, client, schemastery, ...surveyInstallation(join(dsh.home, "profiles", "node_modules")) };
}

if (import.meta.main) {
  writeFileSync(new URL("./stock.json", import.meta.url), JSON.stringify(await survey()));
}
