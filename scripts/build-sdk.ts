/** Builds the SDK's package. The root package.json describes it, since a git install reads that file. */
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { packPlugin } from "dsh-tenon/build";

const root = join(import.meta.dirname!, "..");

/** Writes the folder `sdk` and the tarball `sdk.tgz` into `dist`, and gives the tarball's path. */
export async function buildSdk(dist: string): Promise<string> {
  const outDir = join(dist, "sdk");
  rmSync(outDir, { recursive: true, force: true });
  // The same command as the `prepare` script, which builds a git install.
  const tsc = fileURLToPath(import.meta.resolve("typescript/lib/tsc.js"));
  const args = ["run", "-A", tsc, "--project", "sdk/tsconfig.build.json", "--outDir", outDir];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: root, stderr: "inherit" }).output();
  if (!success) throw new Error(`Cannot build the SDK:\n${new TextDecoder().decode(stdout)}`);

  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8").replaceAll("./dist/sdk/", "./"));
  for (const field of ["files", "scripts", "devDependencies"]) delete manifest[field];
  writeFileSync(join(outDir, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(join(root, "LICENSE"), join(outDir, "LICENSE"));
  copyFileSync(join(root, "sdk/README.md"), join(outDir, "README.md"));

  const files = readdirSync(outDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    .map((entry) => relative(outDir, join(entry.parentPath, entry.name))).sort();
  await packPlugin({ outDir, files }, `${outDir}.tgz`);
  return `${outDir}.tgz`;
}
