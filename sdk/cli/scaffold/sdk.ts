import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../command/mod.ts";

/** The SDK that a new plugin depends on. */
export interface Sdk {
  /** What stands beside `dsh-tenon` in its package.json. */
  source: string;
  /** The versions of the libraries that the SDK was tested with. */
  versions: Record<string, string>;
}

type Manifest = Partial<Record<"dependencies" | "devDependencies" | "peerDependencies", Record<string, string>>>;

function* manifestsAbove(folder: string): Generator<[string, Manifest]> {
  const file = join(folder, "package.json");
  if (existsSync(file)) yield [folder, JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""))];
  if (dirname(folder) !== folder) yield* manifestsAbove(dirname(folder));
}

/** A path must still hold when read from the new plugin's folder. */
function anchored(source: string, folder: string): string {
  const path = source.startsWith("file://") ? fileURLToPath(source) : source.replace(/^file:/, "");
  return existsSync(resolve(folder, path)) || path !== source ? `file:${resolve(folder, path)}` : source;
}

/** The source that the SDK in `from` was installed from: npm and npx note it in the package.json above. */
export function findSdk(given?: string, from: string = import.meta.dirname!): Sdk {
  const above = manifestsAbove(from);
  const [root, own]: [string, Manifest] = above.next().value;
  const versions = { ...own.dependencies, ...own.peerDependencies };
  if (given) return { source: anchored(given, "."), versions };
  for (const [folder, { dependencies, devDependencies }] of above) {
    const source = { ...dependencies, ...devDependencies }["dsh-tenon"];
    if (source) return { source: anchored(source, folder), versions };
  }
  const tarball = join(root, "dist", "sdk.tgz");
  if (existsSync(tarball)) return { source: `file:${tarball}`, versions };
  throw new InputError(
    existsSync(join(root, "deno.json"))
      ? 'Cannot depend on the SDK before it is built: run "deno task build" first'
      : "Cannot tell where the SDK was installed from: give its tarball or git URL with --sdk",
  );
}
