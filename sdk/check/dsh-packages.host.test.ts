import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setUpToolchain } from "../testing/mod.ts";
import { checkPackage } from "./mod.ts";

describe("DSH's own packages", () => {
  it("give no finding about their code", async () => {
    const scope = join((await setUpToolchain()).dshModules, "@deepseek-ai");
    const names = readdirSync(scope);
    assert.ok(names.length > 100);
    for (const name of names) {
      const findings = await checkPackage(join(scope, name));
      // Most are no bundles, and the headless one is not for the web profile.
      const aboutCode = findings.filter(({ file }) => !/\.(json|yml)$/.test(file));
      assert.deepEqual(aboutCode.map(({ rule, message }) => `${name}: ${rule}: ${message}`), []);
    }
  });
});
