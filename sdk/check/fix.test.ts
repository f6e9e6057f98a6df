import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fixPackage } from "./fix.ts";
import { checkPackage } from "./mod.ts";
import { manifestWith, notes, notesWith, scratchPackage } from "./notes.fixture.ts";

const patchOf = (name, limit) =>
  `# 笔记\r\n- insert:\r\n    - id: ${name} # the row\r\n      name: ${name}\r\n      config:\r\n        folder: a\r\n        limit: !!js ${limit} # fewer in CI\r\n`;

describe("fixPackage", () => {
  it("mends all that is mechanical, and keeps comments, tabs and line endings", async () => {
    const manifest = JSON.parse(manifestWith({ files: ["lib/index.js"], exports: { ".": "./lib/index.js" } }));
    delete manifest.dsh.bundle;
    manifest.files.push("lib/client.js");
    using scratch = scratchPackage(notesWith({
      "package.json": `\uFEFF${JSON.stringify(manifest, null, "\t").replaceAll("\n", "\r\n")}`,
      "cordis.patch.yml": patchOf("@acme/notes", "process.env.CI ? 5 : 20"),
      "lib/client.js": ['id: "@acme/notes"', 'id: "notes"'],
    }));
    const read = (file) => readFileSync(join(scratch.folder, file), "utf8");
    await fixPackage(scratch.folder);
    assert.deepEqual(await checkPackage(scratch.folder), []);
    assert.equal(read("cordis.patch.yml"), patchOf("'@acme/notes'", '"process.env.CI ? 5 : 20"'));
    assert.equal(read("lib/client.js"), notes["lib/client.js"]);
    assert.doesNotMatch(read("package.json"), /^ |[^\r]\n/m);
    assert.deepEqual(await fixPackage(scratch.folder), []);
  });

  it("leaves a file that is not UTF-8 alone", async () => {
    const bytes = Buffer.from("# caf\xe9\n- insert: [{ name: @acme/notes }]", "latin1");
    using scratch = scratchPackage({ ...notes, "cordis.patch.yml": bytes });
    assert.deepEqual(await fixPackage(scratch.folder), []);
    assert.ok(bytes.equals(readFileSync(join(scratch.folder, "cordis.patch.yml"))));
  });
});
