import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { DshOptions } from "./options.ts";

/** Writes what a first boot reads. JSON is YAML, so no YAML library is needed. */
export async function furnishHome(home: string, { settings, contextWindow, patch, files }: DshOptions): Promise<void> {
  const allSettings = {
    "ui-onboarding": { welcomeNoticeVersion: "2026-08-13.1" },
    ...contextWindow && { "llm-deepseek": { models: [{ id: "deepseek-v4-flash", contextWindow }] } },
    ...settings,
  };
  const contents = {
    ...!existsSync(join(home, "settings.yaml")) && { "settings.yaml": JSON.stringify(allSettings, null, 2) },
    ...patch && { "cordis.patch.yml": JSON.stringify(patch, null, 2) },
    ...files,
  };
  for (const [path, text] of Object.entries(contents)) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await writeFile(join(home, path), text);
  }
}

/** The path that `dsh plugin add` takes for a plugin. A source folder is first built under `builds`. */
export async function installable(plugin: string | URL, builds: string): Promise<string> {
  const folder = resolve(plugin instanceof URL ? fileURLToPath(plugin) : plugin);
  if (!existsSync(folder)) throw new Error(`Cannot install the plugin: "${folder}" does not exist`);
  if (!existsSync(join(folder, "plugin.ts"))) return folder;
  const { buildPlugin } = await import("../../build/mod.ts");
  const outDir = join(builds, `${basename(dirname(folder))}-${basename(folder)}`);
  await buildPlugin({ folder, outDir });
  return outDir;
}
