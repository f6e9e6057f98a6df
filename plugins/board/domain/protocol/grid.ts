import { clamp, coverTest, extent, round } from "../shapes/geometry.ts";
import { type Grid, shapeOf, type WireRegion } from "./wire.ts";

const COLS = 32;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

export const gridSize = (ratio: number): Omit<Grid, "cells"> => ({
  cols: COLS,
  rows: clamp(Math.round(COLS / ratio), 8, 48),
});

/** Each cell's 1-based legend position, 0 where it is unlabelled. */
export const valuesOf = (grid: Grid): number[] => Array.from(grid.cells, (digit) => parseInt(digit, 36));

export const coverageOf = ({ cells }: Grid): number => round(cells.replaceAll("0", "").length / cells.length);

/** Samples each cell at its centre; the last region that holds the point wins. */
export function rasterise(
  regions: readonly WireRegion[],
  legend: readonly { id: string }[],
  ratio: number,
  { cols, rows }: Omit<Grid, "cells"> = gridSize(ratio),
): Grid {
  const cells = new Array<string>(cols * rows).fill("");
  // From the top down, so that a cell is tested only until a region takes it.
  for (const region of regions.toReversed()) {
    const shape = shapeOf(region);
    const covers = coverTest(shape, ratio);
    const digit = DIGITS[Math.min(35, legend.findIndex(({ id }) => id === region.colorId) + 1)];
    const [x, y, w, h] = extent(shape, ratio);
    for (let row = Math.max(0, Math.floor(y * rows)); row < Math.min(rows, (y + h) * rows); row++) {
      for (let col = Math.max(0, Math.floor(x * cols)); col < Math.min(cols, (x + w) * cols); col++) {
        if (!cells[row * cols + col] && covers((col + 0.5) / cols, (row + 0.5) / rows)) cells[row * cols + col] = digit;
      }
    }
  }
  return { cols, rows, cells: cells.map((digit) => digit || "0").join("") };
}
