/** Turns shapes into the protocol's three kinds, within a number of points. */
import { LIMITS } from "../content.ts";
import { type Box, frame, type Path, type Point, ringArea, round, type Shape } from "../shapes/geometry.ts";
import { simplifyLine, simplifyRing } from "../shapes/simplify.ts";
import type { WireShape } from "./wire.ts";

const TOLERANCE = 0.004;

/** The fewest points that still enclose an area. */
export const MIN_POINTS = 3;

const roundPoint = ([x, y]: Point): Point => [round(x), round(y)];

/** Rounds the edges rather than the sides, so that rectangles which touch still touch. */
export const roundBox = ([x, y, w, h]: Box): Box => [
  round(x),
  round(y),
  round(round(x + w) - round(x)),
  round(round(y + h) - round(y)),
];

/** Shares `total` out evenly; what a modest need leaves over goes to the greater ones. */
function shareOut(needs: readonly number[], total: number): number[] {
  const shares = [...needs];
  const order = [...needs.keys()].sort((a, b) => needs[a] - needs[b]);
  order.forEach((index, served) => {
    shares[index] = Math.min(needs[index], Math.floor(total / (order.length - served)));
    total -= shares[index];
  });
  return shares;
}

const bridgePoints = (rings: number): number => Math.max(0, 3 * rings - 4);

/** One path for several rings. Each bridge is walked out and back, so it cancels under the even-odd rule. */
function bridge([first, ...others]: readonly Path[]): Path {
  return first.concat(others.flatMap((ring) => [first[0], ...ring, ring[0]]));
}

function ringsWithin(rings: readonly Path[], quota: number): Path {
  if (rings.length === 1) return simplifyRing(rings[0], TOLERANCE, quota);
  // The smallest rings go first. No hole outlives its ring, which is larger.
  const kept = rings.toSorted((a, b) => Math.abs(ringArea(b)) - Math.abs(ringArea(a)));
  while (kept.length > 1 && 4 * kept.length + bridgePoints(kept.length) > quota) kept.pop();
  const needs = kept.map((ring) => simplifyRing(ring, TOLERANCE, quota).length);
  const shares = shareOut(needs, quota - bridgePoints(kept.length));
  return bridge(kept.map((ring, i) => simplifyRing(ring, TOLERANCE, shares[i])));
}

function within(shape: Shape, quota: number): WireShape {
  if (shape.kind === "rect" || quota < MIN_POINTS) return { kind: "rect", rect: roundBox(frame(shape)) };
  if (shape.kind === "poly") return { kind: "poly", points: ringsWithin(shape.rings, quota).map(roundPoint) };
  const points = simplifyLine(shape.points, TOLERANCE, quota).map(roundPoint);
  return { kind: "stroke", points, width: round(shape.width) };
}

export const pointsIn = (shapes: readonly WireShape[]): number =>
  shapes.reduce((sum, shape) => sum + (shape.kind === "rect" ? 0 : shape.points.length), 0);

/** No shape is dropped: a path whose share cannot enclose an area becomes its bounding rectangle, which is free. */
export function withinBudget(shapes: readonly Shape[], budget: number): WireShape[] {
  const paths = shapes.filter(({ kind }) => kind !== "rect").length;
  const even = Math.min(LIMITS.pathPoints, Math.floor(budget / paths));
  const plain = shapes.map((shape) => within(shape, even));
  // Only where simple paths leave points over is it worth asking what the others could use.
  if (even === LIMITS.pathPoints || budget - pointsIn(plain) < paths) return plain;
  const needs = shapes.map((shape) => shape.kind === "rect" ? 0 : pointsIn([within(shape, LIMITS.pathPoints)]));
  const shares = shareOut(needs.map((need) => need && Math.max(need, MIN_POINTS)), budget);
  return shapes.map((shape, i) => within(shape, shares[i] < needs[i] ? shares[i] : LIMITS.pathPoints));
}
