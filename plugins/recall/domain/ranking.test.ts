import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { fuse, importanceOf, inContext, ordered } from "./ranking.ts";

const entry = (key, more = {}) => ({
  key,
  id: `mem_${key}`,
  workspace: "w",
  file: `${key}.md`,
  position: 0,
  date: "",
  weight: 0,
  ...more,
});
const entries = Array.from({ length: 40 }, (_, key) => entry(key));
const list = fc.uniqueArray(fc.integer({ min: 1, max: 1000 }), { minLength: 2, maxLength: 40 });
const scoresOf = (values, change = (value) => value) =>
  new Map(values.map((value, key) => [entries[key], change(value)]));
const keysOf = (scores, importance = () => 0) => ordered(scores, importance).map(({ key }) => key);

describe("fusion", () => {
  it("depends on ranks alone, not on the size of an arm's scores", async () => {
    await fc.assert(
      fc.property(list, list, (a, b) => {
        const stretched = fuse([[scoresOf(a, (value) => value ** 3 * 1000), 1], [scoresOf(b, Math.log1p), 0.9]]);
        assert.deepEqual(keysOf(stretched), keysOf(fuse([[scoresOf(a), 1], [scoresOf(b), 0.9]])));
      }),
      { seed: 1 },
    );
  });

  it("keeps each arm's best hit in the first five when the arms disagree", () => {
    const rising = entries.map((_, key) => key + 1);
    const first = keysOf(fuse([[scoresOf(rising), 1], [scoresOf(rising.toReversed()), 0.9]])).slice(0, 5);
    assert.ok(first.includes(0) && first.includes(39));
  });

  it("lifts a match written beside another on the same day", () => {
    const [hit, beside, alone] = [0, 1, 5].map((position) =>
      entry(position, { file: "a.md", position, date: "2026-01-01" })
    );
    assert.deepEqual(keysOf(inContext(new Map([[hit, 10], [beside, 4], [alone, 5]]))), [0, 1, 5]);
  });
});

describe("importance", () => {
  it("never buries a better match", async () => {
    await fc.assert(
      fc.property(list, (values) => {
        const fused = fuse([[scoresOf(values), 1]]);
        assert.deepEqual(keysOf(fused, ({ key }) => key % 2), keysOf(fused));
      }),
      { seed: 1 },
    );
  });

  it("decides between equal matches", () => {
    assert.deepEqual(keysOf(fuse([[scoresOf([7, 7, 7]), 1]]), ({ key }) => key / 2), [2, 1, 0]);
  });

  it("grows with how often and how lately an entry was read, and fades with age", () => {
    const now = Date.parse("2026-06-01");
    const of = (date, count, last) =>
      importanceOf({ weight: 0.5, date }, count && { count, last: Date.parse(last) }, now);
    const rising = [
      of("2025-01-01"),
      of("2026-06-01"),
      of("2026-06-01", 1, "2025-01-01"),
      of("2026-06-01", 1, "2026-06-01"),
      of("2026-06-01", 99, "2026-06-01"),
    ];
    rising.forEach((value, index) => assert.ok(value > (rising[index - 1] ?? 0) && value <= 1));
  });
});
