import { frame, type Point } from "../shapes/geometry.ts";
import { type Editor, type Guides, pixels } from "./state.ts";

const SNAP_PIXELS = 6;

/**
 * The small shift that brings one of the given places on each axis onto an edge of another region, or onto an edge
 * or the middle of the board.
 */
export function snap(editor: Editor, xs: readonly number[], ys: readonly number[]): { by: Point; guides: Guides } {
  const moving = new Set(editor.selection);
  const boxes = [...editor.content.regions, ...editor.content.proposals]
    .filter(({ key, shape }) => !moving.has(key) && shape.kind !== "stroke")
    .map(({ shape }) => frame(shape));
  const [x, y] = [xs, ys].map((places, axis) => {
    let best: { by: number; line?: number } = { by: 0 };
    let reach = SNAP_PIXELS / pixels(editor)[axis];
    for (const line of [0, 0.5, 1, ...boxes.flatMap((box) => [box[axis], box[axis] + box[axis + 2]])]) {
      for (const place of places) {
        if (Math.abs(line - place) >= reach) continue;
        best = { by: line - place, line };
        reach = Math.abs(best.by);
      }
    }
    return best;
  });
  return { by: [x.by, y.by], guides: [x.line, y.line] };
}
