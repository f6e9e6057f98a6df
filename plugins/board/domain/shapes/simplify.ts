import { type Path, segmentGap } from "./geometry.ts";

interface Span {
  from: number;
  to: number;
  farthest: number;
  gap: number;
}

function spanOf(path: Path, from: number, to: number): Span {
  const span = { from, to, farthest: from, gap: 0 };
  for (let i = from + 1; i < to; i++) {
    const gap = segmentGap(path[i][0], path[i][1], path[from], path[to]);
    if (gap > span.gap) {
      span.gap = gap;
      span.farthest = i;
    }
  }
  return span;
}

/**
 * Ramer-Douglas-Peucker with the worst gap first, so that stopping at `limit` points (two or more) leaves the corners
 * that matter most. Both ends are kept.
 */
export function simplifyLine(path: Path, tolerance: number, limit: number): Path {
  const spans = [spanOf(path, 0, path.length - 1)];
  while (spans.length + 1 < limit) {
    let worst = 0;
    for (let i = 1; i < spans.length; i++) if (spans[i].gap > spans[worst].gap) worst = i;
    const { from, to, farthest, gap } = spans[worst];
    if (gap <= tolerance ** 2) break;
    spans.splice(worst, 1, spanOf(path, from, farthest), spanOf(path, farthest, to));
  }
  return [path[0], ...spans.map((span) => path[span.to])];
}

/** The same for a closed ring. It is opened at its leftmost point, which is always a corner. */
export function simplifyRing(ring: Path, tolerance: number, limit: number): Path {
  if (ring.length <= Math.min(4, limit)) return ring;
  const start = ring.reduce((best, point, i) => point[0] < ring[best][0] ? i : best, 0);
  const loop = ring.slice(start).concat(ring.slice(0, start + 1));
  const corners = simplifyLine(loop, tolerance, limit + 1).slice(0, -1);
  // A ring thinner than the tolerance would collapse into a line.
  return corners.length < 3 && tolerance > 0 ? simplifyRing(ring, 0, Math.min(4, limit)) : corners;
}
