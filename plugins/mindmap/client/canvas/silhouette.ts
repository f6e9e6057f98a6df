import type { Rect } from "../../domain/layout.ts";

/** Many boxes as the data of one SVG path, which costs the browser far less than an element each. */
export function silhouetteOf(rects: readonly Rect[]): string {
  return rects.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}
