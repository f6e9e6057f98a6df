// The files of a package that are copied, not built.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, resolve, sep } from "node:path";
import type { PluginDefinition } from "../manifest/plugin.ts";
import { BuildError } from "./build-error.ts";

const DOCUMENT = /^(readme|licen[cs]e|changelog)(\.|$)/i;
const LICENCE = /^(licen[cs]e|copying|notice)\b/i;
const LIBRARY_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function locate(source: string, folder: string): string {
  // Looked up by folder, since a library's `exports` seldom lists its WASM or data files.
  const bases = source.startsWith(".")
    ? [folder]
    : createRequire(join(folder, "plugin.ts")).resolve.paths(source) ?? [];
  const found = bases.map((base) => resolve(base, source)).find((path) => existsSync(path));
  if (!found) throw new BuildError(`Cannot copy the asset "${source}": there is no such file. A path starts with "./"`);
  return found;
}

/** The plugin's documents and assets: the source file of each path in the package. */
export function copiedFiles({ assets = {} }: PluginDefinition, folder: string): Map<string, string> {
  const files = new Map<string, string>();
  const add = (path: string, source: string): void => {
    if (!statSync(source).isDirectory()) files.set(posix.normalize(path), source);
    else for (const name of readdirSync(source)) add(`${path}/${name}`, source + sep + name);
  };
  for (const name of readdirSync(folder)) if (DOCUMENT.test(name)) add(name, join(folder, name));
  for (const [path, source] of Object.entries(assets)) add(path, locate(source, folder));
  return files;
}

/** The licences of the libraries that these files belong to, which must travel with their code. */
export function libraryLicences(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => LIBRARY_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder, { withFileTypes: true }).filter((file) =>
      file.isFile() && LICENCE.test(file.name)
    )
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim()).sort();
    return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${[...new Set(notices)].sort().join("\n\n")}\n`;
}
