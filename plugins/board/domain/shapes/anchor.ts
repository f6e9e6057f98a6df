import { frame, type Path, type Point, type Shape } from "./geometry.ts";

/** The stretches of the horizontal line at `y` that lie inside the rings. */
function stretches(rings: readonly Path[], y: number): { middle: Point; length: number }[] {
  const xs = rings.flatMap((ring) =>
    ring.flatMap((a, i) => {
      const b = ring.at(i - 1)!;
      return a[1] > y !== b[1] > y ? a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]) : [];
    })
  ).sort((a, b) => a - b);
  return xs.flatMap((x, i) => i % 2 ? { middle: [(xs[i - 1] + x) / 2, y] as const, length: x - xs[i - 1] } : []);
}

/** Where a shape's label goes: a rectangle's top left corner, else a point well inside it and never in a hole. */
export function labelAnchor(shape: Shape): Point {
  const [x, y, w, h] = frame(shape);
  if (shape.kind === "rect") return [x, y];
  if (shape.kind === "stroke") {
    const [a, b] = [shape.points[(shape.points.length - 1) >> 1], shape.points[shape.points.length >> 1]];
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  }
  let best = { middle: [x + w / 2, y + h / 2] as Point, length: 0 };
  // The middle line wins unless another offers clearly more room.
  for (const share of [0.5, 0.3, 0.7, 0.12, 0.88]) {
    for (const stretch of stretches(shape.rings, y + h * share)) if (stretch.length > 1.3 * best.length) best = stretch;
  }
  return best.middle;
}
