import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { DshPage, PrivateDsh } from "../testing/mod.ts";
import { describeTree, type PluginTree } from "./tree.ts";

/** The plugin that looks at DSH from inside. */
const PROBE = "tenon-probe";

/** A slot of DSH's page. */
export interface Slot {
  /** Such as `conversation.view`. */
  name: string;
  /** `single`, `list`, `keyed` or `chain`. */
  kind: string;
  /** `root`, `session` or `session-maybe`. */
  scope: string;
  /** What is registered in it. */
  occupants: { id?: string; key?: string; registrant?: string }[];
  /** The slots that its occupants declare. */
  children: Slot[];
}

const FILES = {
  "package.json": JSON.stringify({
    name: PROBE,
    version: "1.0.0",
    type: "module",
    exports: { ".": "./index.js", "./client": "./client.js", "./package.json": "./package.json" },
    dsh: { bundle: { patch: "./cordis.patch.yml" }, client: { platform: "web" } },
  }),
  "cordis.patch.yml": JSON.stringify([{ insert: [{ id: PROBE, name: PROBE }] }]),
  "index.js": `export function apply(root) {
    root.inject(["webServer"], (ctx) => {
      const handler = (_, response) => response.end(JSON.stringify((${describeTree})(ctx)));
      ctx.effect(() => ctx.webServer.register({ kind: "exact", path: "/${PROBE}", handler }));
    });
  }`,
  "client.js": `window.__ModuleLoader__.load({ id: "${PROBE}", factory: () => ({ inject: ["slots"], apply(ctx) {
    window.tenonProbe = () => ({ ...(${describeTree})(ctx), slots: ctx.slots.snapshot() });
  } }) });`,
};

/** Writes the probe beside a private DSH, and gives the folder to install. */
export async function writeProbe(dsh: PrivateDsh): Promise<string> {
  const folder = join(dsh.folder, PROBE);
  await mkdir(folder);
  for (const [file, text] of Object.entries(FILES)) await writeFile(join(folder, file), text);
  return folder;
}

/** What is loaded in DSH's process. */
export async function probeHost(dsh: PrivateDsh): Promise<PluginTree> {
  return await (await dsh.fetch(`/${PROBE}`)).json();
}

/** What is loaded in DSH's page. */
export function probePage(page: DshPage): Promise<PluginTree & { slots: Slot[] }> {
  return page.evaluate("tenonProbe()");
}
