import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fixedColours } from "./colours.ts";

describe("fixed colours", () => {
  it("are found in every notation, in styles and in views", () => {
    const found = [
      "a { color: #FFF }",
      "a { background: var(--dsw-alias-bg-base, #11223344); }",
      "a { box-shadow: 0 1px rgb(0 0 0 / 20%); }",
      "a { color: oklch(.5 .1 20); }",
      "a { border: 1px solid white; }",
      "a { --ink:black; }",
      '<path fill="red" />',
      'context.strokeStyle = "white";',
    ];
    for (const text of found) assert.equal(fixedColours("a", text).length, 1, text);
  });

  it("are not seen in tokens, comments, links or other words", () => {
    const clean = [
      "a { color: color-mix(in srgb, var(--dsw-static-red) 50%, transparent); white-space: nowrap; }",
      "a { fill: url(#fade); color: currentColor; } /* not #fff */",
      "const stroke = Math.tan; // white;",
      "const color = `rgb(${red} ${green} ${blue})`;",
    ];
    for (const text of clean) assert.deepEqual(fixedColours("a", text), [], text);
  });
});
