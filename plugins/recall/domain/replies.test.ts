import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { frameReminders } from "./handoff/reminders.ts";
import { measure } from "./measures.ts";
import { hitList, pageOf } from "./replies.ts";
import { chooseLines } from "./unprompted.ts";

const text = fc.string({ unit: fc.constantFrom("word ", "字", "😀", "x"), minLength: 1, maxLength: 200, size: "max" });
const hit = (shortId, l0, more = {}) => ({ shortId, l0, date: "2026-01-01", workspace: "home", ...more });

describe("replies", () => {
  it("give five hits in at most 610 characters", async () => {
    const hits = fc.record({
      shortId: fc.stringMatching(/^[0-9a-f]{8,32}$/),
      l0: text,
      match: fc.option(text),
      workspace: text,
      date: fc.constant("2026-01-01"),
    });
    await fc.assert(
      fc.property(fc.array(hits, { minLength: 5, maxLength: 5 }), fc.boolean(), (hits, complete) => {
        const reply = hitList({ hits, complete }, "home");
        assert.ok(reply.length <= 610 && reply.isWellFormed(), reply);
        hits.forEach(({ shortId }) => assert.ok(reply.includes(shortId)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("page a long text without losing a character", () => {
    const whole = "a😀".repeat(10);
    let [read, offset] = ["", "0"];
    while (offset) {
      const [part, note = ""] = pageOf(whole, Number(offset), 5).split("\n");
      assert.ok(part.isWellFormed());
      [read, offset] = [read + part, /offset (\d+)/.exec(note)?.[1]];
    }
    assert.equal(read, whole);
  });
});

describe("what is recalled unasked", () => {
  const rules = Array.from(
    { length: 30 },
    (_, n) => ({
      shortId: `aaaaaa${n + 10}`,
      text: `Rule ${n}: ${"keep it short ".repeat(n)}`,
      l1: `Rule ${n}`,
      trusted: n % 2 === 0,
    }),
  );
  const hits = [hit("bbbbbbb1", "first hit"), hit("bbbbbbb2", "second hit")];
  const nothing = { injected: "", answered: "" };
  const textOf = (lines) => frameReminders(lines, "graded");

  it("stays within the budget, leaves room for hits, and counts the rules that it leaves out", () => {
    for (const budget of [200, 500, 1000, 2000, 20_000]) {
      assert.ok(textOf(chooseLines(rules, hits, nothing, budget, "home")).length <= budget);
    }
    assert.match(textOf(chooseLines(rules, hits, nothing, 1000, "home")), /\d+ more user rules[^]*first hit/);
    assert.match(textOf(chooseLines([], hits, nothing, 200, "home")), /first hit/);
  });

  it("is never given twice, nor after a tool has shown it", () => {
    const injected = textOf(chooseLines(rules, hits.slice(0, 1), nothing, 2000, "home"));
    assert.deepEqual(chooseLines(rules, hits, { injected, answered: "Saved as bbbbbbb2." }, 2000, "home"), []);
  });

  it("includes a rule again once it has been changed", () => {
    const injected = textOf(chooseLines([rules[1]], [], nothing, 2000, "home"));
    assert.match(
      textOf(chooseLines([{ ...rules[1], text: "Be long" }], [], { ...nothing, injected }, 2000, "home")),
      /Be long/,
    );
  });
});

describe("measures", () => {
  it("count the share of answers found, and the rank of the first", () => {
    const ten = Array.from({ length: 10 }, (_, n) => `mem_${n}f`);
    const queries = [{ query: "", relevant: ["1f", "mem_5f"] }, { query: "", relevant: ["ab"] }];
    assert.deepEqual(measure(queries, [ten, ten]), { recallAt5: 0.25, recallAt10: 0.5, mrr: 0.25 });
  });
});
