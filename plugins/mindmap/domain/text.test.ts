import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { forAll } from "./fixtures/cards.ts";
import { oneLine, widthOf, wrap } from "./text.ts";

const anyText = fc.array(fc.constantFrom("word ", "W", "插件", "，", "😀", "\r\n", "é", "/very/long/path"), {
  maxLength: 60,
  size: "max",
})
  .map((pieces) => pieces.join(""));

describe("card text", () => {
  it("is one line within its limit, and never half a character", async () => {
    assert.equal(oneLine("\ufeff a\r\n\r\n\tb ", 10), "a b");
    await forAll(anyText, fc.integer({ min: 2, max: 40 }), (text, limit) => {
      const line = oneLine(text, limit);
      assert.ok(line.length <= limit && line.isWellFormed() && !line.includes("\n"));
    });
  });

  it("wraps within the width, losing nothing but what an ellipsis stands for", async () => {
    await forAll(anyText, (text) => {
      const line = oneLine(text, 1000);
      const lines = wrap(line, 18, 1000);
      assert.equal(lines.join(""), line);
      for (const each of lines) assert.ok(widthOf(each.trimEnd()) <= 18.001);
      assert.equal(wrap(line, 18, 2).at(-1).endsWith("…"), lines.length > 2);
    });
  });
});
