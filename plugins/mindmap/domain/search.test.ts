import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { forAll } from "./fixtures/cards.ts";
import { matcher, splitAtHits } from "./search.ts";

describe("search", () => {
  it("needs every word, in question or answer, in any case and inside Chinese sentences", () => {
    assert.ok(matcher("REDIS　过期")("Tune redis", "设置键的过期时间"));
    assert.ok(!matcher("redis docker")("Tune redis", "设置键的过期时间"));
    assert.ok(!matcher("  ")("anything"));
  });

  it("takes a query as text, never as a pattern", async () => {
    assert.ok(!matcher("a.c")("abc"));
    assert.deepEqual(splitAtHits("use C++ (new)", "c++ ("), ["use ", "C++", " ", "(", "new)"]);
    await forAll(fc.string(), fc.string(), (text, query) => {
      assert.equal(matcher(query)(text + query), query.trim() !== "");
      assert.equal(splitAtHits(text, query).join(""), text);
    });
  });
});
