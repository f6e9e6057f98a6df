import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { applyEdits, StaleEdit } from "./edits.ts";

function apply(text, ...edits) {
  const files = new Map([["a.ts", { content: Buffer.from(text), mode: 0o644 }]]);
  return Object.fromEntries(applyEdits({ files, links: new Map([["node_modules", "/elsewhere"]]) }, edits));
}

describe("edits", () => {
  it("replace text that occurs once, literally, and refuse any other", async () => {
    const text = (minLength) => fc.string({ unit: fc.constantFrom("a", "b", "$&", "中"), minLength, maxLength: 6 });
    await fc.assert(
      fc.property(text(0), text(1), text(0), (source, find, replace) => {
        const places = [...Array(source.length).keys()].filter((at) => source.startsWith(find, at));
        const edit = () => apply(source, { file: "a.ts", find, replace })["a.ts"];
        if (places.length === 1 && find !== replace) assert.equal(edit(), source.split(find).join(replace));
        else assert.throws(edit, StaleEdit);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("fit a file saved with CRLF and a BOM, and keep both", () => {
    const changes = apply("\ufeffa\r\nb\r\n", { file: "a.ts", find: "a\nb", replace: "b\na" });
    assert.deepEqual(changes, { "a.ts": "\ufeffb\r\na\r\n" });
  });

  it("build on each other, create and remove", () => {
    const changes = apply(
      "a",
      { file: "b.ts", create: "one" },
      { file: "b.ts", find: "one", replace: "two" },
      { file: "a.ts", remove: true },
    );
    assert.deepEqual(changes, { "b.ts": "two", "a.ts": null });
    assert.throws(() => apply("a", { file: "a.ts", create: "b" }), /it exists/);
    assert.throws(() => apply("a", { file: "b.ts", remove: true }), /does not exist/);
  });

  it("never reach outside the copy", () => {
    for (const file of ["../x", "..", "a/../../x", "/x", "C:/x", "..\\x", "node_modules/x.js", "Node_Modules/x.js"]) {
      assert.throws(() => apply("a", { file, create: "" }), StaleEdit, file);
    }
  });
});
