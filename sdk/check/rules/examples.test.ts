import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { checkPackage, rules } from "../mod.ts";
import { exampleOf, notes, scratchPackage, verdictOf } from "../notes.fixture.ts";

describe("rule examples", () => {
  it("finds nothing in the plugin that holds every good example, however it was saved", async () => {
    const saved = (change) =>
      Object.fromEntries(Object.entries(notes).map(([file, text]) => [file, change(text, file)]));
    assert.deepEqual(await verdictOf(notes), []);
    assert.deepEqual(await verdictOf(saved((text) => `\n${text}\n\n`.replaceAll("\n", "\r\n"))), []);
    assert.deepEqual(await verdictOf(saved((text, file) => file === "package.json" ? text : `\uFEFF${text}`)), []);
  });

  for (const rule of rules) {
    it(`${rule.id} finds its bad example`, async () => {
      if (rule.id !== "file-not-packed") {
        return assert.ok((await verdictOf(exampleOf(rule))).some((verdict) => verdict.endsWith(` ${rule.id}`)));
      }
      using scratch = scratchPackage(exampleOf(rule));
      assert.deepEqual((await checkPackage(scratch.folder)).map((finding) => finding.rule), [rule.id]);
    });
  }
});
