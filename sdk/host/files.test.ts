import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { writeAtomically } from "./files.ts";
import { withFileLock } from "./lock.ts";

const root = fs.mkdtempSync(join(tmpdir(), "tenon 文件 "));
after(() => fs.rmSync(root, { recursive: true }));
const modeOf = (path) => fs.statSync(path).mode & 0o777;

describe("writeAtomically", () => {
  it("makes files and folders that other users cannot read", async () => {
    await writeAtomically(join(root, "new", "file"), "private");
    assert.deepEqual([modeOf(join(root, "new")), modeOf(join(root, "new", "file"))], [0o700, 0o600]);
  });

  it("writes through a link, and keeps the file's permissions", async () => {
    const [file, link] = [join(root, "shared"), join(root, "link")];
    fs.writeFileSync(file, "old");
    fs.chmodSync(file, 0o664);
    fs.symlinkSync(file, link);
    await writeAtomically(link, "新");
    assert.deepEqual([fs.readFileSync(file, "utf8"), modeOf(file), fs.readlinkSync(link)], ["新", 0o664, file]);
  });

  it("leaves no draft behind when it fails", async () => {
    fs.mkdirSync(join(root, "taken", "folder"), { recursive: true });
    await assert.rejects(writeAtomically(join(root, "taken", "folder"), "text"));
    assert.deepEqual(fs.readdirSync(join(root, "taken")), ["folder"]);
  });
});

describe("withFileLock", () => {
  it("gives a dead holder's lock to one taker at a time, also after the clock was set back", async () => {
    for (const age of [60_000, -60_000]) {
      const folder = fs.mkdtempSync(join(root, "lock"));
      const claim = join(folder, "file.lock", "dead");
      await writeAtomically(claim, "");
      fs.utimesSync(claim, new Date(Date.now() - age), new Date(Date.now() - age));
      let inside = 0;
      // Each spelling has a queue of its own, so these meet on the disk alone, as processes do.
      const takers = [0, 1, 2, 3, 4, 5].map((dots) =>
        withFileLock(`${folder}/${"./".repeat(dots)}file`, async () => {
          const company = inside++;
          await sleep(10);
          inside--;
          return company;
        })
      );
      assert.deepEqual(await Promise.all(takers), [0, 0, 0, 0, 0, 0]);
      assert.deepEqual(fs.readdirSync(folder), []);
    }
  });
});
