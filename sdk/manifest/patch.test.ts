import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { composeLayers, js, locateInPatch, PatchError, readPatch, writePatch } from "./mod.ts";
import { anyPatch } from "./patch.fixture.ts";

const refusal = (text) => {
  try {
    readPatch(text);
  } catch (error) {
    assert.ok(error instanceof PatchError, `${error}`);
    return error;
  }
  assert.fail("the patch was accepted");
};

describe("writePatch", () => {
  it("writes any patch so that it reads back the same", async () => {
    await fc.assert(fc.property(anyPatch, (patch) => assert.deepEqual(readPatch(writePatch(patch)), patch)), {
      seed: 1,
      numRuns: 150,
    });
  });

  it("quotes a scoped name and a ternary, and leaves out undefined keys", () => {
    const row = { id: "@acme/notes", name: "@acme/notes", config: { size: js("a ? 1 : 2") } };
    const text = writePatch([{ insert: [{ ...row, disabled: undefined }] }]);
    assert.match(text, /size: !!js 'a \? 1 : 2'/);
    assert.deepEqual(readPatch(text), [{ insert: [row] }]);
  });
});

describe("readPatch", () => {
  it("points at a bare @, with or without a byte order mark", () => {
    for (const text of ["- insert:\n    - name: @a/b\n", "\uFEFF- insert:\r\n    - name: @a/b\r\n"]) {
      const error = refusal(text);
      assert.deepEqual([error.kind, text[error.offset]], ["syntax", "@"]);
    }
  });

  it("refuses what is not a list of mappings", () => {
    for (const text of ["", "# nothing\n", "insert: []", "- a", "- [1]", "-\n"]) {
      assert.equal(refusal(text).kind, "shape", text);
    }
  });

  it("knows no tag but !!js, and no date", () => {
    assert.equal(refusal("- id: !js a").kind, "syntax");
    assert.deepEqual(readPatch("- id: 2026-01-02"), [{ id: "2026-01-02" }]);
  });

  it("refuses an alias bomb, a cycle and deep nesting", () => {
    const levels = Array.from({ length: 30 }, (_, n) => `  k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
    assert.equal(refusal(`- k0: &a0 [1]\n${levels.join("\n")}`).kind, "limit");
    assert.equal(refusal("- &a { b: *a }").kind, "limit");
    assert.equal(refusal(`- a: ${"[".repeat(80)}${"]".repeat(80)}`).kind, "limit");
    refusal("[".repeat(50_000));
  });
});

describe("locateInPatch", () => {
  const text = "# notes\r\n- insert:\r\n    - &r { id: a, name: 'b' }\r\n    - *r\r\n- id: a\r\n  disabled: !!js x\r\n";
  const at = (...path) => {
    const { start, end } = locateInPatch(text)(path);
    return text.slice(start, end);
  };

  it("finds values, through aliases too", () => {
    assert.deepEqual([at(0, "insert", 0, "name"), at(0, "insert", 1, "id"), at(1, "disabled")], ["'b'", "a", "x"]);
  });

  it("stops at the last value on the way", () => {
    assert.equal(at(0, "insert", 0, "config", "dir"), "{ id: a, name: 'b' }");
  });
});

describe("composeLayers", () => {
  const base = [{
    insert: [{ id: "a", name: "A", config: { x: 1, y: 2 } }, { id: "g", name: "G", group: true, config: [] }],
  }];

  it("replaces a config whole, appends to groups, and remembers who did", () => {
    const layer = [{ id: "a", config: { x: 3 } }, { id: "g", insert: [{ id: "b", name: "B" }] }];
    const { rows, originOf } = composeLayers([base, layer]);
    assert.deepEqual(rows.map((row) => row.config), [{ x: 3 }, [{ id: "b", name: "B" }]]);
    assert.deepEqual(originOf(rows[0], "config"), { layer: 1, path: [0, "config"] });
    assert.deepEqual(originOf(rows[0], "name"), { layer: 0, path: [0, "insert", 0, "name"] });
    assert.deepEqual(originOf(rows[1].config[0]), { layer: 1, path: [1, "insert", 0] });
  });

  it("lists the entries that DSH skips", () => {
    const layer = [{ name: "A" }, { id: "z" }, { id: "a", insert: [] }, { id: "a", name: "Z", disabled: true }];
    const { rows, skipped } = composeLayers([base, layer]);
    assert.deepEqual(skipped.map(({ reason }) => reason), ["no-id", "unknown-id", "not-a-group", "other-name"]);
    assert.deepEqual(rows, base[0].insert);
  });

  it("never changes its layers", async () => {
    await fc.assert(
      fc.property(fc.array(anyPatch, { maxLength: 3 }), (layers) => {
        const before = structuredClone(layers);
        composeLayers(layers);
        assert.deepEqual(layers, before);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});
