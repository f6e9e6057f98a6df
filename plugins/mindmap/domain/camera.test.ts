import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { fit, hold, panBy, READABLE_ZOOM, readableAround, reveal, toMap, viewOf, zoomAt } from "./camera.ts";
import { anyTree, chain, forAll, treeOf } from "./fixtures/cards.ts";
import { layOut } from "./layout.ts";
import { contains, overlaps } from "./scene.ts";

const screen = { width: 900, height: 500 };
const anyCamera = fc.record({
  x: fc.integer({ min: -5000, max: 5000 }),
  y: fc.integer({ min: -5000, max: 5000 }),
  zoom: fc.constantFrom(0.3, 1, 2),
});

const assertShows = (camera, rect) => assert.ok(contains(viewOf(camera, screen), rect));

describe("camera", () => {
  it("opens on the latest turn at a readable size", async () => {
    const check = (tree) => {
      const layout = layOut(tree);
      const latest = layout.byTurn.get(tree.nodes.length);
      const camera = readableAround(latest, layout, screen);
      assertShows(camera, latest);
      assert.ok(camera.zoom >= READABLE_ZOOM);
    };
    check(treeOf(chain(30)));
    await forAll(anyTree, check);
  });

  it("fits the whole map, and reveals any card", async () => {
    await forAll(anyTree, anyCamera, (tree, camera) => {
      const layout = layOut(tree);
      assertShows(fit(layout, screen), { ...layout, x: 0, y: 0 });
      assertShows(reveal(camera, layout.boxes.at(-1), screen), layout.boxes.at(-1));
    });
  });

  it("zooms about the pointer, and never loses the map", async () => {
    const map = { x: 0, y: 0, width: 2000, height: 9000 };
    await forAll(anyCamera, fc.constantFrom(0.01, 0.8, 1.25, 50), (camera, factor) => {
      const at = { x: 120, y: 340 };
      const [before, after] = [toMap(camera, at), toMap(zoomAt(camera, at, factor, map, screen), at)];
      assert.ok(Math.hypot(before.x - after.x, before.y - after.y) < 1e-6);
      assert.ok(overlaps(viewOf(hold(panBy(camera, 1e6, -1e6), map, screen), screen), map));
    });
  });
});
