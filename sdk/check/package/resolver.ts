import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { exports as resolveExports, imports as resolveImports, type Package } from "resolve.exports";
import { stock } from "../../contract/stock/mod.ts";
import type { Resolution } from "../trace/observations.ts";
import type { Format } from "../trace/source.ts";
import type { PackageFiles } from "./files.ts";
import { field, fileAt, type Manifest, rangesIn, readManifest } from "./manifest.ts";

type How = "import" | "require";

/** Splits `@scope/name/path` into `@scope/name` and `./path`. */
export function splitSpecifier(specifier: string): [name: string, subpath: string] {
  const parts = specifier.split("/");
  const name = parts.splice(0, specifier.startsWith("@") ? 2 : 1).join("/");
  return [name, [".", ...parts].join("/")];
}

/** Finds modules as Node does once the package is installed in a DSH profile. */
export class Resolver {
  readonly files: PackageFiles;
  readonly #manifest: Manifest;
  readonly #dependencies: ReadonlySet<string>;

  constructor(files: PackageFiles, manifest: Manifest) {
    this.files = files;
    this.#manifest = manifest;
    // A profile installs no peers.
    const installed = ["dependencies", "optionalDependencies"].flatMap((kind) => rangesIn(manifest, kind));
    this.#dependencies = new Set(installed.map(([name]) => name));
  }

  /** Where a specifier in the file `from` leads. */
  resolve(specifier: string, from: string, how: How): Resolution {
    if (isBuiltin(specifier) || /^(node|data):/.test(specifier)) return { to: "builtin" };
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = how === "import" ? unescape(specifier.replace(/[?#].*/, "")) : specifier;
      return this.#file(posix.join(posix.dirname(from), path), how === "require");
    }
    if (/^([\\/]|file:|[a-z]:[\\/])/i.test(specifier)) return { to: "outside" };
    if (specifier.startsWith("#")) return this.#mapped(resolveImports, specifier, how);
    const [name, subpath] = splitSpecifier(specifier);
    if (name === this.#manifest.name) return this.own(subpath, how);
    const installed = this.files.finds?.(name);
    if (installed === false) return { to: "missing-package" };
    if (installed && !Object.hasOwn(stock.packages, name)) return { to: "dependency" };
    if (this.files.names.has(`node_modules/${name}/package.json`)) return { to: "dependency" };
    if (this.#dependencies.has(name)) return { to: "dependency" };
    if (Object.hasOwn(stock.packages, name)) {
      const subpaths = Object.keys(stock.packages[name]);
      const found = subpaths.some((key) => key.includes("*") ? subpath.startsWith(key.split("*")[0]) : key === subpath);
      return { to: found ? "dsh" : "missing-subpath" };
    }
    return { to: stock.libraries.includes(name) ? "borrowed" : "missing-package" };
  }

  /** Where a subpath of the package itself leads. */
  own(subpath: string, how: How): Resolution {
    const { exports, main } = this.#manifest;
    if (exports !== undefined && exports !== null) return this.#mapped(resolveExports, subpath, how);
    if (subpath !== ".") return this.#file(fileAt(subpath), how === "require");
    const byMain = typeof main === "string" ? this.#file(fileAt(main), true) : undefined;
    const byIndex = this.#file("index.js", false);
    return byMain && (byMain.to === "file" || byIndex.to !== "file") ? byMain : byIndex;
  }

  /** The ways in which Node tries to read a file, in order. */
  formatsOf(file: string): Format[] {
    if (/\.[cm]js$/.test(file)) return [file.endsWith(".mjs") ? "module" : "commonjs"];
    let folder = posix.dirname(file);
    while (folder !== "." && !this.files.names.has(`${folder}/package.json`)) folder = posix.dirname(folder);
    const type = field(
      folder === "." ? this.#manifest : readManifest(this.files, `${folder}/package.json`).manifest,
      "type",
    );
    return type === "module" || type === "commonjs" ? [type] : ["commonjs", "module"];
  }

  #mapped(map: typeof resolveExports | typeof resolveImports, key: string, how: How): Resolution {
    let target: string | undefined;
    try {
      const options = { require: how === "require", conditions: ["module-sync", "node-addons"] };
      target = (map(this.#manifest as unknown as Package, key, options) || [])[0];
    } catch {
      // The library throws for a key that the map lacks.
    }
    if (target?.startsWith("./")) return this.#file(fileAt(target), false);
    const isPackage = key.startsWith("#") && target && !target.startsWith("#");
    return isPackage ? this.resolve(target as string, "package.json", how) : { to: "missing-subpath" };
  }

  #file(path: string, probing: boolean): Resolution {
    if (path.startsWith("../") || path === "..") return { to: "outside" };
    const tries = probing ? ["", ".js", ".json", ".node", "/index.js", "/index.json"] : [""];
    const file = tries.map((ending) => posix.normalize(path + ending)).find((name) => this.files.names.has(name));
    return file === undefined ? { to: "missing-file", file: path } : { to: "file", file };
  }
}
