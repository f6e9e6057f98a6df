import { join } from "node:path";
import process from "node:process";
import { buildPlugin, packPlugin } from "dsh-tenon/build";

const [folder, scratch] = process.argv.slice(2);
const tarball = join(scratch, "plugin.tgz");
await packPlugin(await buildPlugin({ folder, outDir: join(scratch, "package") }), tarball);
console.log(JSON.stringify(tarball));
