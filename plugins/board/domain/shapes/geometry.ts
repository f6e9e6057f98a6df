/** Shapes on the unit square: origin top left, y down. `ratio` is always the canvas's width over its height. */

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, w: number, h: number];
export type Path = readonly Point[];

/** A polygon's rings fill by the even-odd rule. A stroke's width is a fraction of the canvas's shorter side. */
export type Shape =
  | { readonly kind: "rect"; readonly rect: Box }
  | { readonly kind: "poly"; readonly rings: readonly Path[] }
  | { readonly kind: "stroke"; readonly points: Path; readonly width: number };

const MIN_STROKE_REACH = 0.004;

export const clamp = (value: number, low = 0, high = 1): number => Math.max(low, Math.min(high, value));

/** To the three decimals of the protocol. */
export const round = (value: number): number => Math.round(value * 1000) / 1000;

/** Onto the canvas, to four decimals: finer than a pixel at the highest zoom. */
export const settle = (value: number): number => Math.round(clamp(value) * 10_000) / 10_000;

export const settlePoint = ([x, y]: Point): Point => [settle(x), settle(y)];

/** The length of each axis in shorter sides, the unit in which a circle is round. */
export const axes = (ratio: number): Point => [Math.max(1, ratio), Math.max(1, 1 / ratio)];

export function pathsOf(shape: Shape): readonly Path[] {
  if (shape.kind !== "rect") return shape.kind === "poly" ? shape.rings : [shape.points];
  const [x, y, w, h] = shape.rect;
  return [[[x, y], [x + w, y], [x + w, y + h], [x, y + h]]];
}

export function boxAround(points: Path): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  return [left, top, right - left, bottom - top];
}

/** The box of a shape's points. A stroke's paint reaches beyond it: see `extent`. */
export function frame(shape: Shape): Box {
  if (shape.kind === "rect") return shape.rect;
  return boxAround(
    shape.kind === "stroke" ? shape.points : shape.rings.length > 1 ? shape.rings.flat() : shape.rings[0],
  );
}

/** The box of all that a shape covers. */
export function extent(shape: Shape, ratio: number): Box {
  const box = frame(shape);
  if (shape.kind !== "stroke") return box;
  const [sx, sy] = axes(ratio);
  const [dx, dy] = [shape.width / 2 / sx, shape.width / 2 / sy];
  return [box[0] - dx, box[1] - dy, box[2] + 2 * dx, box[3] + 2 * dy];
}

export const joinBoxes = (boxes: readonly Box[]): Box =>
  boxAround(boxes.flatMap(([x, y, w, h]): Point[] => [[x, y], [x + w, y + h]]));

export const boxesMeet = (a: Box, b: Box): boolean =>
  a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];

export const inBox = (box: Box, x: number, y: number): boolean =>
  x >= box[0] && x <= box[0] + box[2] && y >= box[1] && y <= box[1] + box[3];

/** The squared distance from (x, y) to the segment from `a` to `b`, with the axes scaled by `sx` and `sy`. */
export function segmentGap(x: number, y: number, a: Point, b: Point, sx = 1, sy = 1): number {
  const dx = (b[0] - a[0]) * sx, dy = (b[1] - a[1]) * sy;
  const px = (x - a[0]) * sx, py = (y - a[1]) * sy;
  const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
  return (px - along * dx) ** 2 + (py - along * dy) ** 2;
}

function inRings(rings: readonly Path[], x: number, y: number): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      const a = ring[i], b = ring[j];
      if (a[1] > y !== b[1] > y && x < ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]) + a[0]) inside = !inside;
    }
  }
  return inside;
}

/** The one containment test, for picking and for the grid. */
export function coverTest(shape: Shape, ratio: number): (x: number, y: number) => boolean {
  if (shape.kind === "rect") return (x, y) => inBox(shape.rect, x, y);
  if (shape.kind === "poly") return (x, y) => inRings(shape.rings, x, y);
  const { points } = shape;
  const [sx, sy] = axes(ratio);
  const box = extent(shape, ratio);
  const reach = Math.max(MIN_STROKE_REACH, shape.width / 2) ** 2;
  return (x, y) => {
    if (!inBox(box, x, y)) return false;
    for (let i = 1; i < points.length; i++) {
      if (segmentGap(x, y, points[i - 1], points[i], sx, sy) <= reach) return true;
    }
    return false;
  };
}

/** The shoelace area. A hole runs the other way round, so its sign is the opposite. */
export function ringArea(ring: Path): number {
  let twice = 0;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    twice += ring[j][0] * ring[i][1] - ring[i][0] * ring[j][1];
  }
  return twice / 2;
}

/** A shape's own area as a share of the canvas, whatever lies on top of it. */
export function areaOf(shape: Shape, ratio: number): number {
  if (shape.kind === "rect") return shape.rect[2] * shape.rect[3];
  if (shape.kind === "poly") return Math.abs(shape.rings.reduce((sum, ring) => sum + ringArea(ring), 0));
  const [sx, sy] = axes(ratio);
  const length = shape.points.slice(1).reduce(
    (sum, point, i) => sum + Math.hypot((point[0] - shape.points[i][0]) * sx, (point[1] - shape.points[i][1]) * sy),
    0,
  );
  return (length * shape.width) / (sx * sy);
}

export function rectBetween(a: Point, b: Point): Shape & { kind: "rect" } {
  const [x, y, w, h] = boxAround([settlePoint(a), settlePoint(b)]);
  return { kind: "rect", rect: [x, y, settle(w), settle(h)] };
}

/** Moves and stretches a shape so that the box `from` lands on the box `to`. A stroke keeps its width. */
export function fit(shape: Shape, from: Box, to: Box): Shape {
  const along = (value: number, axis: 0 | 1): number =>
    to[axis] + (value - from[axis]) * (from[axis + 2] ? to[axis + 2] / from[axis + 2] : 1);
  const move = ([x, y]: Point): Point => settlePoint([along(x, 0), along(y, 1)]);
  if (shape.kind === "poly") return { kind: "poly", rings: shape.rings.map((ring) => ring.map(move)) };
  if (shape.kind === "stroke") return { ...shape, points: shape.points.map(move) };
  const [x, y, w, h] = shape.rect;
  return rectBetween(move([x, y]), move([x + w, y + h]));
}
