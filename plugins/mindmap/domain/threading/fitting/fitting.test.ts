import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { foldsOf } from "./folds.ts";
import { topicsOf } from "./labelled.ts";
import { seeded } from "./random.ts";
import { figuresOf } from "./score.ts";
import { spliced, withLateOpening } from "./vary.ts";

const chatOf = (id, parents) => ({ id, turns: parents.map((parent, at) => ({ question: `${id}${at}`, parent })) });

describe("cross-validation", () => {
  const tested = (folds) => folds.flatMap(({ test }) => test[0].conversations.map(({ id }) => id)).sort();

  it("tests every conversation once, on topics that its fit has not seen", () => {
    const names = [..."abcdefghi"];
    const pairs = names.flatMap((first, at) =>
      names.slice(at + 1).map((second) => ({
        id: first + second,
        turns: [first, second].map((question) => ({ question, parent: null })),
      }))
    );
    for (const conversations of [pairs, names.map((name) => chatOf(name, [null, 0]))]) {
      const folds = foldsOf([{ name: "set", conversations }]);
      assert.deepEqual(tested(folds), conversations.map(({ id }) => id));
      for (const { train, test } of folds) {
        const [seen, unseen] = [train, test].map(([set]) => new Set(set.conversations.flatMap(topicsOf)));
        assert.ok(seen.size > 0 && seen.isDisjointFrom(unseen));
      }
    }
  });

  it("scores exact parents, leaving out the first turn", () => {
    const conversation = chatOf("a", [null, 0, 1, null, 2]);
    assert.deepEqual(figuresOf([{ conversation, parents: [null, 0, 0, null, 3] }]), {
      accuracy: 50,
      kept: 50,
      returnF1: 50,
    });
  });
});

describe("varied conversations", () => {
  const parents = fc.array(fc.nat(), { minLength: 1, maxLength: 12, size: "max" })
    .map((picks) => picks.map((pick, at) => pick % (at + 1) === at ? null : pick % (at + 1)));
  const linksOf = ({ turns }) => turns.map(({ question, parent }) => `${question}<${turns[parent]?.question}`);

  it("keep every label true", () =>
    fc.assert(
      fc.property(parents, parents, fc.nat(), (first, second, seed) => {
        const [host, guest] = [chatOf("a", first), chatOf("b", second)];
        assert.deepEqual(linksOf(spliced(host, guest, seeded(seed))).sort(), [host, guest].flatMap(linksOf).sort());
        const changed = linksOf(withLateOpening(host, seeded(seed))).filter((link) => !linksOf(host).includes(link));
        assert.ok(changed.length <= 1 && changed.every((link) => link.endsWith("<undefined")));
      }),
      { seed: 4, numRuns: 40 },
    ));
});
