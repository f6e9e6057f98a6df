import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Packs a built package as npm would. The same files give the same bytes. */
export async function packPlugin(
  { outDir, files }: { readonly outDir: string; readonly files: readonly string[] },
  tarball: string,
): Promise<void> {
  const { create } = await import("tar");
  const options = { cwd: outDir, prefix: "package", gzip: true, portable: true, mtime: new Date("2000-01-01Z") };
  // tar reads a leading `@` as the name of an archive to copy from.
  const bytes = await new Response(create(options, files.map((file) => file.replace(/^@/, "./@")))).bytes();
  await mkdir(dirname(tarball), { recursive: true });
  await writeFile(tarball, bytes);
}
