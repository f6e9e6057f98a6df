import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { parseFragment, writeFragment } from "./mod.ts";

function read(reply) {
  const { ok, operation, path, failure } = parseFragment(reply);
  return ok ? [operation, ...path].join("/") : failure;
}
const check = (cases) =>
  cases.forEach(([reply, expected]) => assert.deepEqual([reply, read(reply)], [reply, expected]));

describe("reading a fragment", () => {
  it("gives each marker its own operation", () => {
    const markers = {
      push: ["[下推]", "[push]", "[PUSH]", "父类下推", "【下推】"],
      sibling: ["[换行]", "[sibling]", "换行新建", "**[Sibling]**"],
      branch: ["[回溯]", "[branch]", "回溯分支", "[回溯] 回溯分支："],
    };
    for (const [operation, forms] of Object.entries(markers)) {
      check(forms.map((marker) => [`${marker}\n- Python\n  - 爬虫`, `${operation}/Python/爬虫`]));
    }
  });

  it("takes any list style, and cleans the labels", () =>
    check([
      ["\ufeffSure.\r\n```markdown\r\n[branch]\r\n\r\n* `A`:\r\n\t1) **B** [branch]\r\n```\r\nDone.", "branch/A/B"],
      ["[push]\n+ A\n - old\n - [new] B：\n      1. C", "push/A/B/C"],
      ["- [回溯] A\n  - B", "branch/A/B"],
      ["- A\n\nThat is a [sibling].", "sibling/A"],
      ['[push]\n- The {"type": "x"} field', 'push/The {"type": "x"} field'],
    ]));

  it("lets the marker that heads the list decide, not one quoted before or after", () =>
    check([
      ["This is no [push], since it goes back.\n[branch]\n- A\n  - B", "branch/A/B"],
      ["考虑过：\n- [下推] 不合适\n- [换行] 也不合适\n[回溯]\n- A\n  - B\n不是 [下推]。", "branch/A/B"],
      ["Not [push] but [sibling]:\n- A", "sibling/A"],
      ["Either [push] or [sibling] would do.\n- A", "no-operation"],
    ]));

  it("takes JSON under any of its names", () =>
    check([
      ['{"operation":"branch","path":["Python","爬虫"]}', "branch/Python/爬虫"],
      ['Not {this}, but\n```json\n[{"op":"[换行]","labels":[{"label":"a } b"}]},{"op":"push"}]\n```', "sibling/a } b"],
      ['{"type":"Deeper","node":"A"}', "push/A"],
      ['{"type":"same-level","label":"A"}', "sibling/A"],
      ['{"op":"rejoin","nodes":["A",null,7,"B"]}', "branch/A/B"],
    ]));

  it("names what it cannot read", () =>
    check([
      [" \n", "empty"],
      ["I cannot tell.", "no-fragment"],
      ['{"operation":"push","path":["A', "no-fragment"],
      ["[push]", "no-nodes"],
      ['{"op":"push","path":[]}', "no-nodes"],
      ["- A", "no-operation"],
      ['{"op":"constructor","label":"A"}', "no-operation"],
    ]));

  it("never throws, and never passes an empty label", async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "[push]",
        "回溯分支",
        "\n",
        "\r",
        "- ",
        "1. ",
        "\t",
        "```",
        "{",
        "}",
        '"',
        "\\",
        '"op":',
        '"path":',
        "[",
      ),
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.json({ maxDepth: 2 }),
    );
    const reply = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
    const isSound = (text) => {
      const parsed = parseFragment(text);
      assert.ok(parsed.ok ? parsed.path.length > 0 && parsed.path.every((label) => label.trim()) : parsed.failure);
    };
    await fc.assert(fc.property(reply, isSound), { seed: 4, numRuns: 300 });
    for (const unit of ["{", '"\\', " ", "- a\n", "[push]", "[", ":"]) isSound(`x${unit.repeat(100_000)}x`);
  });
});

describe("writing a fragment", () => {
  it("starts with the marker", () => {
    const fragment = { operation: "branch", path: ["Python", "爬虫"] };
    assert.equal(writeFragment(fragment, { language: "zh", outputFormat: "markdown" }), "[回溯]\n- Python\n  - 爬虫");
  });

  it("gives what reading takes back, in either form and language", () => {
    const fragments = fc.record({
      operation: fc.constantFrom("push", "sibling", "branch"),
      path: fc.array(fc.oneof(fc.lorem({ maxCount: 2 }), fc.constant("缓存…")), { minLength: 1, maxLength: 4 }),
    });
    const formats = fc.record({
      language: fc.constantFrom("zh", "en"),
      outputFormat: fc.constantFrom("markdown", "json"),
    });
    return fc.assert(
      fc.property(fragments, formats, (fragment, format) => {
        assert.deepEqual(parseFragment(writeFragment(fragment, format)), { ok: true, ...fragment });
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});
