import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { notes, notesWith, scratchPackage } from "../check/notes.fixture.ts";

const main = fileURLToPath(new URL("./main.ts", import.meta.url));
const tenon = (home, ...args) =>
  spawnSync(process.execPath, ["run", "-A", main, ...args], {
    encoding: "utf8",
    env: { ...process.env, DSH_HOME: home },
  });

describe("tenon check", () => {
  it("exits 1 on an error and prints JSON, without running the package", () => {
    using scratch = scratchPackage(notesWith({
      "lib/store.js": [
        "export function",
        'import fs from "node:fs"; fs.mkdirSync(import.meta.dirname + "/ran"); export function',
      ],
      "cordis.patch.yml": ['"@acme/notes"', "@acme/notes"],
    }));
    const { status, stdout } = tenon(scratch.root, "check", scratch.folder, "--json");
    const [{ rule, severity, file, line, message, fix }] = JSON.parse(stdout).findings;
    assert.deepEqual([status, rule, severity, file, line], [1, "patch-syntax", "error", "cordis.patch.yml", 4]);
    assert.ok(message && fix);
    assert.equal(tenon(scratch.root, "check", scratch.folder, "--fix").status, 0);
    assert.ok(!existsSync(join(scratch.folder, "lib/ran")));
  });

  it("judges for the installed DSH unless told another, and exits 0 on warnings", () => {
    using scratch = scratchPackage(notesWith({ "cordis.patch.yml": ["acme-notes", "file-upload"] }));
    using home = scratchPackage({ "profiles/node_modules/@deepseek-ai/dsh/package.json": '{ "version": "0.1.3" }' });
    assert.equal(tenon(home.folder, "check", scratch.folder).status, 1);
    assert.equal(tenon(home.folder, "check", scratch.folder, "--dsh", "0.1.0-rc.8").status, 0);
  });

  it("takes a plugin's source folder for what was built from it", () => {
    const built = Object.fromEntries(Object.entries(notes).map(([name, text]) => [`dist/${name}`, text]));
    using scratch = scratchPackage({ ...built, "plugin.ts": "", "package.json": "{}" });
    assert.equal(tenon(scratch.root, "check", scratch.folder).status, 0);
  });

  it("exits 2 with one clear line when it cannot run", () => {
    using scratch = scratchPackage(notes);
    for (const args of [["check", "no/such/folder"], ["check", scratch.folder, "--dsh", "latest"], ["doctor"]]) {
      const { status, stderr } = tenon(scratch.root, ...args);
      assert.equal(status, 2, stderr);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
  });
});
