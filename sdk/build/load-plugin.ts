import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import type { PluginDefinition } from "../manifest/plugin.ts";
import { BuildError } from "./build-error.ts";

const PACKAGE_NAME = /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/;
const VERSION = /^\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const ENTRY_NAME = /^[\w-]+$/;
const DEPENDENCY_FIELDS = ["dependencies", "peerDependencies", "optionalDependencies"];

function* faultsOf(plugin: PluginDefinition, folder: string): Generator<string> {
  const { name, version, host, client, workers = {}, bin = {}, assets = {}, packageFields = {} } = plugin;
  if (typeof name !== "string" || !PACKAGE_NAME.test(name)) {
    yield `name is "${name}", expected an npm package name in lower case`;
  }
  if (!VERSION.test(version)) yield `version is "${version}", expected x.y.z`;
  for (const file of [host, client, ...Object.values(workers), ...Object.values(bin)]) {
    if (file !== undefined && !existsSync(join(folder, file))) yield `there is no file "${file}"`;
  }
  for (const entry of Object.keys({ ...workers, ...bin })) {
    if (!ENTRY_NAME.test(entry)) {
      yield `"${entry}" is no name for a worker or command: use letters, digits, "_" and "-"`;
    }
  }
  for (const path of Object.keys(assets)) {
    if (/^(\.\.?(\/|$)|\/)|[\\:]/.test(posix.normalize(path))) {
      yield `the asset path "${path}" is not inside the package`;
    }
  }
  for (const dependency of DEPENDENCY_FIELDS.flatMap((field) => Object.keys(packageFields[field] ?? {}))) {
    if (dependency.startsWith("@deepseek-ai/")) {
      yield `it depends on "${dependency}": a second copy of a DSH package breaks the host, so use its service instead`;
    }
  }
}

/** Reads and checks the `plugin.ts` in a folder, afresh each time. */
export async function loadPlugin(folder: string): Promise<PluginDefinition> {
  const file = join(folder, "plugin.ts");
  if (!existsSync(file)) throw new BuildError(`Cannot build "${folder}": it has no plugin.ts`);
  const { default: plugin } = await import(`${pathToFileURL(file)}?${crypto.randomUUID()}`).catch((cause: Error) => {
    throw new BuildError(`Cannot load "${file}": ${cause.message}`, { cause });
  });
  const faults = plugin ? [...faultsOf(plugin, folder)] : ["export the result of definePlugin() as its default"];
  if (faults.length > 0) throw new BuildError(`Cannot build "${file}": ${faults.join("; ")}`);
  return plugin;
}
