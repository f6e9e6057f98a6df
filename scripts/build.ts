// Builds every package into dist/: a folder to link and a tarball to install.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPlugin, packPlugin } from "dsh-tenon/build";
import { buildSdk } from "./build-sdk.ts";

const root = join(import.meta.dirname as string, "..");

for (const name of readdirSync(join(root, "plugins"))) {
  const folder = join(root, "plugins", name);
  if (!existsSync(join(folder, "plugin.ts"))) continue;
  await packPlugin(await buildPlugin({ folder, outDir: join(root, "dist", name) }), join(root, "dist", `${name}.tgz`));
  console.log(`dist/${name}.tgz`);
}

await buildSdk(join(root, "dist"));
console.log("dist/sdk.tgz");
