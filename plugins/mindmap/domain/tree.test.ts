import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { runInNewContext } from "node:vm";
import { anyTree, cardsOf, chain, forAll, treeOf } from "./fixtures/cards.ts";
import { buildTree } from "./tree.ts";
import { badgeOf, flagOf, wordsIn } from "./words.ts";

const zh = wordsIn("zh");
const parentsOf = (tree, which = "parent") => tree.nodes.map((node) => node[which]?.card.turn ?? null);
const verdict = (parent, operation = "branch") => ({ parent, operation, label: "Name", reason: "" });

describe("operations", () => {
  it("badges and counts a chain, a return and a new branch", () => {
    const tree = treeOf([null, 1, 2, 1, null]);
    assert.deepEqual(tree.nodes.map((node) => badgeOf(node, zh)), [
      "起始分支",
      "[下推] 接上一轮",
      "[下推] 接上一轮",
      "[回溯] 匹配 0.67",
      "起始分支",
    ]);
    assert.deepEqual(tree.counts, { push: 2, sibling: 2, branch: 1, pin: 0, model: 0, threading: 5 });
  });

  it("takes the turn before by its place, where numbers skip", () => {
    const cards = cardsOf([null, 1]).map((card, index) => ({ ...card, turn: [1, 7][index] }));
    assert.equal(buildTree({ cards, maxDepth: 5 }).byTurn.get(7).operation, "push");
  });

  it("never lets a turn continue itself or a later one", () => {
    assert.deepEqual(parentsOf(treeOf([1, 2, 4, 3])), [null, null, null, 3]);
  });
});

describe("title", () => {
  it("is the first question", () => {
    assert.equal(treeOf(chain(3), { questions: ["怎么安装插件"] }).title, "怎么安装插件");
  });
});

describe("pins", () => {
  it("makes a turn pinned as a branch a root, labelled as manual and counted as no operation", () => {
    const tree = treeOf(chain(3), { pins: { 2: null } });
    assert.deepEqual(parentsOf(tree), [null, null, 2]);
    assert.equal(badgeOf(tree.byTurn.get(2), zh), "手动指定");
    assert.deepEqual([tree.counts.pin, tree.counts.sibling], [1, 1]);
  });

  it("yields a root for a pin to the turn itself, a later one or none that exists", () => {
    assert.deepEqual(parentsOf(treeOf(chain(4), { pins: { 2: 2, 3: 4, 4: -1 } })), [null, null, null, null]);
  });

  it("applies pins that were built in another realm", () => {
    assert.deepEqual(parentsOf(treeOf(chain(3), { pins: runInNewContext("({ 3: 1 })") })), [null, 1, 1]);
  });
});

describe("verdicts", () => {
  it("beat threading, and lose to a pin", () => {
    const tree = treeOf(chain(4), { verdicts: { 3: verdict(1), 4: verdict(1) }, pins: { 4: 2 } });
    assert.deepEqual(parentsOf(tree), [null, 1, 1, 2]);
    assert.equal(badgeOf(tree.byTurn.get(3), zh), "[回溯] 模型判定");
    assert.equal(tree.byTurn.get(3).name, "Name");
  });

  it("are ignored when they name the turn itself or a later one", () => {
    const tree = treeOf(chain(4), { verdicts: { 2: verdict(2), 3: verdict(4) } });
    assert.deepEqual(parentsOf(tree), chain(4));
    assert.equal(tree.counts.model, 0);
  });
});

describe("depth cap", () => {
  it("draws turn 6 of a chain beside turn 5, and keeps its real parent", () => {
    const tree = treeOf(chain(7));
    assert.deepEqual(parentsOf(tree, "drawnParent"), [null, 1, 2, 3, 4, 4, 4]);
    assert.deepEqual(parentsOf(tree), chain(7));
    assert.equal(badgeOf(tree.byTurn.get(6), zh), "[换行] 同级新建");
  });

  it("says on a wrapped card which old turn it goes back to", () => {
    assert.deepEqual(treeOf([...chain(7), 5]).nodes.slice(6).map((node) => flagOf(node, zh)), ["", "↩ 接第 5 轮"]);
  });

  it("spares pins, and is off at 0", () => {
    assert.equal(treeOf(chain(6), { pins: { 6: 5 } }).levels, 6);
    assert.equal(treeOf(chain(20), { maxDepth: 0 }).levels, 20);
  });

  it("never changes a real parent, and counts every card below another", async () => {
    await forAll(anyTree, (tree) => {
      assert.deepEqual(parentsOf(tree), tree.nodes.map(({ card }) => card.link.parent));
      assert.equal(tree.roots.reduce((sum, root) => sum + root.descendants + 1, 0), tree.nodes.length);
    });
  });
});
