import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { stop, transform } from "esbuild";
import { exampleOf, notes, notesWith, verdictOf } from "../notes.fixture.ts";
import { rules } from "../rules/mod.ts";

async function minified(files) {
  const shrink = async (
    [file, text],
  ) => [file, file.endsWith(".js") ? (await transform(text, { minify: true })).code : text];
  return Object.fromEntries(await Promise.all(Object.entries(files).map(shrink)));
}

describe("bundled code", () => {
  after(() => stop());

  it("gets the same verdict minified", async () => {
    assert.deepEqual(await verdictOf(await minified(notes)), []);
    // The minifier refuses the code of this one.
    for (const rule of rules.filter(({ id }) => id !== "module-unloadable")) {
      const files = exampleOf(rule);
      assert.deepEqual(await verdictOf(await minified(files)), await verdictOf(files), rule.id);
    }
  });

  for (const minify of [false, true]) {
    it(`is followed through a bundler's helpers${minify ? ", minified" : ""}`, async () => {
      const verdictFor = async (inject) => {
        const source = `import React, { useState } from "react";
          export const inject = ${inject};
          export function apply(ctx) { ctx.slots.register({ name: "shell.overlay", id: "a" }, () => React.createElement("p", useState())) }`;
        const { code } = await transform(source, { format: "cjs", minify, keepNames: true });
        const wrapped = `window.__ModuleLoader__.load({ id: "@acme/notes", factory: (require) => {
          var module = { exports: {} }, exports = module.exports; ${code}; return module.exports } })`;
        return await verdictOf(notesWith({ "lib/client.js": wrapped }));
      };
      assert.deepEqual(await verdictFor('["slots"]'), []);
      assert.deepEqual(await verdictFor("[]"), ["error service-not-injected"]);
    });
  }
});
