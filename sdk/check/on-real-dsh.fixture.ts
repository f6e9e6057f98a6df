import assert from "node:assert/strict";
import { join } from "node:path";
import { create } from "tar";
import { eventually, PrivateDsh } from "../testing/mod.ts";
import { type Files, scratchPackage } from "./notes.fixture.ts";
import { openPackage } from "./package/open.ts";

/** Packs a folder's published files, whatever is wrong with them. */
export async function pack(folder: string, file: string) {
  await create({ file, gzip: true, cwd: folder, prefix: "package" }, [...(await openPackage(folder)).names]);
  return file;
}

/** Installs, boots and uses a variant of the notes plugin. Gives the step that failed, or undefined. */
export async function failureOnDsh(files: Files) {
  using scratch = scratchPackage(files);
  await using dsh = new PrivateDsh();
  await dsh.prepare();
  let step = "install";
  try {
    await dsh.install(await pack(scratch.folder, join(scratch.root, "notes.tgz")));
    step = "boot";
    await dsh.boot();
    step = "tool";
    const session = await dsh.createSession();
    const outcome = await session.callTool("notes_find", { query: "a" });
    assert.equal(outcome.isError, false, outcome.text);
    step = "page";
    const page = await dsh.openPage({ session });
    step = "view";
    await page.getByRole("tab", { name: "Chat" }).waitFor();
    await page.getByRole("tab", { name: "Notes" }).click({ timeout: 5000 });
    await eventually(async () => assert.equal(await page.getByText("0 notes").count(), 1), { timeout: 5000 });
  } catch (error) {
    return { step, error };
  }
}
