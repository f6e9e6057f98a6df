import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PrivateDsh } from "../../testing/mod.ts";
import { notes, scratchPackage } from "../notes.fixture.ts";
import { pack } from "../on-real-dsh.fixture.ts";
import { diagnose } from "./mod.ts";

const stamps = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

describe("doctor on a real profile", () => {
  it("names the plugin that stops DSH, and its advice brings DSH back", async () => {
    using healthy = scratchPackage(notes);
    // It would work from a tarball, but a linked folder does not see DSH's packages.
    using linked = scratchPackage({
      "package.json": JSON.stringify({ name: "linked", type: "module", dsh: { bundle: { patch: "p.yml" } } }),
      "p.yml": "- insert: [{ id: linked, name: linked }]",
      "index.js": 'import "@deepseek-ai/dsh-tools"; export function apply() {}',
    });
    await using dsh = new PrivateDsh();
    await dsh.prepare();
    await dsh.install(await pack(healthy.folder, join(healthy.root, "notes.tgz")), linked.folder);
    await assert.rejects(dsh.boot());

    const before = stamps(join(dsh.home, "profiles/web"));
    const { plugins, dsh: version } = await diagnose(dsh.home);
    assert.deepEqual(stamps(join(dsh.home, "profiles/web")), before);
    assert.equal(version, dsh.toolchain.dshVersion);
    assert.deepEqual(plugins.map(({ name, stops }) => [name, stops]), [["@acme/notes", undefined], ["linked", "boot"]]);

    await dsh.plugin(...plugins[1].remove.replace("dsh plugin --profile web ", "").split(" "));
    await dsh.boot();
  });
});
