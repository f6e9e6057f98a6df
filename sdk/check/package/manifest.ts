import { posix } from "node:path";
import { isMapping } from "../../manifest/patch.ts";
import type { PackageFiles } from "./files.ts";

/** A `package.json`, of which no field can be trusted to have the right type. */
export type Manifest = Readonly<Record<string, unknown>>;

/** Reads a `package.json` of the package. A byte order mark is passed over here; a rule reports it. */
export function readManifest(files: PackageFiles, file = "package.json"): { manifest?: Manifest; error?: string } {
  if (!files.names.has(file)) return { error: "is missing" };
  const text = files.read(file).replace(/^\uFEFF/, "");
  try {
    const manifest: unknown = JSON.parse(text);
    return isMapping(manifest) ? { manifest } : { error: "does not hold an object" };
  } catch (error) {
    return { error: `is not JSON (${(error as Error).message.replace(/\s+/g, " ").slice(0, 120)})` };
  }
}

/** The value at a path of keys, or `undefined`. */
export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((on, key) => isMapping(on) && Object.hasOwn(on, key) ? on[key] : undefined, value);
}

/** A value that should be text, as text. `String` would throw on an object with a key named `toString`. */
export function asText(value: unknown): string {
  return typeof value === "object" && value !== null ? "…" : String(value);
}

/** The entries of `dependencies` or a field like it. */
export function rangesIn(manifest: Manifest, name: string): [name: string, range: string][] {
  const ranges = manifest[name];
  return isMapping(ranges) ? Object.entries(ranges).map(([key, range]) => [key, asText(range)]) : [];
}

/** The file that DSH reads for a path in the manifest: it joins the path to the package's folder. */
export function fileAt(path: string): string {
  return posix.join(".", path);
}

/** The path in `exports["./client"]` or `exports["./typert"]`, as DSH reads those two. */
export function directExport(manifest: Manifest, subpath: string): string | undefined {
  const target = field(manifest, "exports", subpath);
  const path = typeof target === "string" ? target : field(target, "default");
  return typeof path === "string" ? path : undefined;
}
