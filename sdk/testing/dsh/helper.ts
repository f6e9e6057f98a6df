import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PrivateDsh } from "./private-dsh.ts";

/** A tiny plugin through which a tool reaches into a private DSH. Both parts are the source text of a function. */
export interface Helper {
  name: string;
  /** `(ctx, request, response)`: answers at `/<name>`. */
  route: string;
  /** `(ctx)`: runs in the page. */
  client: string;
}

/** Writes a helper beside a private DSH, and gives the folder to install. */
export async function writeHelper(dsh: PrivateDsh, { name, route, client }: Helper): Promise<string> {
  const files = {
    "package.json": JSON.stringify({
      name,
      version: "1.0.0",
      type: "module",
      exports: { ".": "./index.js", "./client": "./client.js", "./package.json": "./package.json" },
      dsh: { bundle: { patch: "./cordis.patch.yml" }, client: { platform: "web" } },
    }),
    "cordis.patch.yml": JSON.stringify([{ insert: [{ id: name, name }] }]),
    "index.js": `export function apply(root) {
      root.inject(["webServer"], (ctx) => {
        const handler = (request, response) => (${route})(ctx, request, response);
        ctx.effect(() => ctx.webServer.register({ kind: "exact", path: "/${name}", handler }));
      });
    }`,
    "client.js":
      `window.__ModuleLoader__.load({ id: "${name}", factory: () => ({ inject: ["slots"], apply: ${client} }) });`,
  };
  const folder = join(dsh.folder, name);
  await mkdir(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) await writeFile(join(folder, file), text);
  return folder;
}
