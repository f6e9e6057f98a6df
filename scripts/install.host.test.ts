import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { buildPlugin, packPlugin } from "dsh-tenon/build";
import { startDsh } from "dsh-tenon/testing";
import { statusOf } from "../sdk/boot/contained.ts";
import { run } from "../sdk/testing/toolchain/run.ts";

describe("installing the plugins' tarballs", () => {
  const scratch = mkdtempSync(join(tmpdir(), "tarballs-"));
  const plugins = join(import.meta.dirname, "..", "plugins");
  const tarballs = new Map();
  before(async () => {
    for (const folder of readdirSync(plugins)) {
      const built = await buildPlugin({ folder: join(plugins, folder), outDir: join(scratch, folder) });
      tarballs.set(built.plugin.name, join(scratch, `${folder}.tgz`));
      await packPlugin(built, tarballs.get(built.plugin.name));
    }
  });
  after(() => rmSync(scratch, { recursive: true }));

  for (const pnpmVersion of ["10.34.11", "12.31.0"]) {
    it(`works on pnpm ${pnpmVersion}, alone and together, and leaves nothing in the profile`, async () => {
      await using dsh = await startDsh({ pnpmVersion });
      assert.equal(
        (await run("pnpm", ["--version"], { env: { PATH: dsh.toolchain.path }, cwd: scratch })).output.trim(),
        pnpmVersion,
      );
      const profile = join(dsh.home, "profiles", "web");
      const layers = () => [
        JSON.parse(readFileSync(join(profile, "package.json"), "utf8")).dsh,
        readFileSync(join(profile, "cordis.patch.yml"), "utf8"),
      ];
      const bare = layers();
      const all = [...tarballs.keys()];
      for (const names of [...all.map((name) => [name]), all]) {
        // With scripts on, as a user has them: pnpm 12 refuses a package that needs one.
        await dsh.plugin("add", ...names.map((name) => tarballs.get(name)), "--config.ignore-scripts=false");
        await dsh.restart();
        for (const name of all) {
          assert.deepEqual(await statusOf(dsh, name), names.includes(name) ? { isActive: true } : undefined, name);
        }
        assert.equal((await (await dsh.createSession()).turn("Hello")).reason, "completed");
        await dsh.uninstall(...names);
        assert.deepEqual(layers(), bare);
        assert.deepEqual(names.filter((name) => existsSync(join(profile, "node_modules", name))), []);
      }
      await dsh.restart();
      assert.doesNotMatch(dsh.output, / failed: /);
    });
  }
});
