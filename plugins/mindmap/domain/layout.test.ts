import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { anyTree, chain, forAll, treeOf } from "./fixtures/cards.ts";
import { nextLevels, openOneLevel, setOpen, showLevels, UNFOLDED, unfoldTo } from "./folding.ts";
import { centreOf, isFolded, layOut, ROW_GAP } from "./layout.ts";
import { sceneOf } from "./scene.ts";

const turnsOf = (layout) => [...layout.byTurn.keys()];

function assertApart(rects) {
  for (const column of Map.groupBy(rects, ({ x }) => x).values()) {
    for (let i = 1; i < column.length; i++) assert.ok(column[i].y >= column[i - 1].y + column[i - 1].height + ROW_GAP);
  }
}

describe("layout", () => {
  it("is complete with no browser: five short turns take 1612 by 190", () => {
    const { width, height } = layOut(treeOf([null, 1, 2, 3, 2]));
    assert.deepEqual([width, height], [1612, 190]);
  });

  it("gives a longer question a taller card, up to four lines, and the title five", () => {
    const { boxes } = layOut(treeOf(chain(3), { questions: ["长".repeat(200), "word ".repeat(12), ""] }));
    assert.deepEqual(boxes.map(({ lines }) => lines.length), [5, 4, 2, 1]);
    assert.deepEqual(boxes.map(({ height }) => height), [156, 136, 96, 76]);
  });

  it("centres each parent between its first and last child", async () => {
    await forAll(anyTree, (tree) => {
      for (const box of layOut(tree).boxes.filter(({ children }) => children.length)) {
        assert.equal(centreOf(box), (centreOf(box.children[0]) + centreOf(box.children.at(-1))) / 2);
      }
    });
  });

  it("keeps cards apart and on the canvas, whatever their heights", async () => {
    await forAll(anyTree, (tree) => {
      const { boxes, width, height } = layOut(tree);
      assertApart(boxes);
      for (const box of boxes) assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width);
    });
  });

  it("lays out a chain 10,000 deep", () => {
    assert.equal(
      layOut(treeOf(chain(10_000), { maxDepth: 0, questions: Array(10_000).fill("") })).boxes.length,
      10_001,
    );
  });
});

describe("folding", () => {
  const tree = treeOf([null, 1, 2, 3, 1, null]);

  it("at one level still draws the title and the first level", () => {
    const layout = layOut(tree, showLevels(1));
    assert.deepEqual(turnsOf(layout), [1, 6]);
    assert.deepEqual(layout.boxes.map(isFolded), [false, true, false]);
    assert.equal(layout.byTurn.get(1).node.descendants, 4);
  });

  it("opens one more level, there alone", () => {
    const [first] = tree.roots;
    assert.deepEqual(turnsOf(layOut(tree, openOneLevel(showLevels(1), first))), [1, 2, 5, 6]);
    assert.deepEqual(turnsOf(layOut(tree, openOneLevel(setOpen(UNFOLDED, first, false), first))), [1, 2, 5, 6]);
  });

  it("unfolds to any card", async () => {
    await forAll(anyTree, fc.nat(), (tree, pick) => {
      const node = tree.nodes[pick % tree.nodes.length];
      assert.ok(layOut(tree, unfoldTo(showLevels(1), [node])).byTurn.has(node.card.turn));
    });
  });

  it("cycles through 3, 6, 12 and all levels", () => {
    assert.deepEqual([Infinity, 1, 3, 6, 12].map((levels) => nextLevels(showLevels(levels)).levels), [
      3,
      3,
      6,
      12,
      Infinity,
    ]);
  });
});

describe("connectors", () => {
  it("give each card one line, from its parent's right edge, the title's too, to its own left edge", async () => {
    await forAll(anyTree, (tree) => {
      const layout = layOut(tree);
      const connectors = sceneOf(layout).connectors();
      assert.deepEqual(connectors.map(({ to }) => to.node.card.turn).sort(), turnsOf(layout).sort());
      for (const { to, path } of connectors) {
        assert.ok(path.startsWith(`M${to.parent.x + to.parent.width} ${centreOf(to.parent)}H`));
        assert.ok(path.endsWith(centreOf(to) === centreOf(to.parent) ? `H${to.x}` : ` ${centreOf(to)}H${to.x}`));
      }
    });
  });
});

describe("scene", () => {
  it("draws only what is in sight of a long map, with the parents of those cards beside them", () => {
    const layout = layOut(treeOf(chain(1000)));
    const view = { x: 0, y: layout.height - 600, width: layout.width, height: 600 };
    const { placed, connectors } = sceneOf(layout, view);
    const turns = placed.map(({ box }) => box.node?.card.turn ?? "title");
    assert.deepEqual(turns, ["title", 1, 2, 3, 4, 994, 995, 996, 997, 998, 999, 1000]);
    assert.ok(connectors().length <= placed.length);
  });

  it("slides no card over another or off its children, and connects each card in sight", async () => {
    await forAll(anyTree, fc.nat(2000), fc.integer({ min: 50, max: 700 }), (tree, y, height) => {
      const layout = layOut(tree);
      const { place, placed, connectors } = sceneOf(layout, { x: 0, y, width: layout.width, height });
      assertApart(layout.boxes.map(place));
      for (const { box } of placed) {
        assert.equal(connectors().filter(({ to }) => to === box).length, box.node ? 1 : 0);
        if (!box.children.length) continue;
        assert.ok(place(box).y + box.height >= centreOf(place(box.children[0])));
        assert.ok(place(box).y <= centreOf(place(box.children.at(-1))));
      }
    });
  });
});
