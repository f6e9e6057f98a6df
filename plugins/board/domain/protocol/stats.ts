import { areaOf, boxAround, type Point, round } from "../shapes/geometry.ts";
import { coverageOf, valuesOf } from "./grid.ts";
import { type Area, type Grid, type Plan, shapeOf, type Stats } from "./wire.ts";

const TINY_AREA = 0.015;
const SMALL_AREA = 0.045;

/** The 4-connected sets of equal cells, in row-major order of discovery. */
export function componentsOf(grid: Grid): { value: number; area: Area }[] {
  const { cols, rows } = grid;
  const values = valuesOf(grid);
  const seen = new Uint8Array(values.length);
  return values.flatMap((value, start) => {
    const cells: Point[] = [];
    const visit = (col: number, row: number): void => {
      const index = row * cols + col;
      if (col < 0 || col >= cols || values[index] !== value || seen[index]) return;
      seen[index] = 1;
      cells.push([col, row]);
    };
    visit(start % cols, Math.floor(start / cols));
    for (const [col, row] of cells) {
      visit(col - 1, row);
      visit(col + 1, row);
      visit(col, row - 1);
      visit(col, row + 1);
    }
    if (cells.length === 0) return [];
    const box = boxAround(cells);
    const [x, y, w, h] = [box[0] / cols, box[1] / rows, (box[2] + 1) / cols, (box[3] + 1) / rows].map(round);
    return { value, area: { x, y, w, h, area: round(cells.length / values.length) } };
  });
}

/** The health check of a plan whose first `proposedCount` regions are pending proposals. */
export function statsOf({ legend, regions, grid }: Plan, proposedCount: number, ratio: number): Stats {
  const coverage = coverageOf(grid);
  const components = componentsOf(grid);
  const areasOf = (wanted: number): Area[] =>
    components.filter(({ value }) => value === wanted).map(({ area }) => area);
  return {
    coverage,
    regionCount: regions.length - proposedCount,
    proposedCount,
    unlabeled: (coverage > 0 ? areasOf(0) : [])
      .map((area, i) => ({ id: `u${i + 1}`, ...area }))
      .sort((a, b) => b.area - a.area)
      .slice(0, 12),
    tiny: legend
      .flatMap(({ id, name }, i) => areasOf(i + 1).map((area) => ({ colorId: id, name, ...area })))
      .filter(({ area }) => area < TINY_AREA)
      .map((area, i) => ({ id: `t${i + 1}`, ...area }))
      .sort((a, b) => a.area - b.area)
      .slice(0, 20),
    small: regions
      .map((region) => ({ region, area: areaOf(shapeOf(region), ratio) }))
      .filter(({ area }) => area < SMALL_AREA)
      .slice(0, 12)
      .map(({ region: { id, colorId, label }, area }) => ({
        id,
        colorId,
        name: label ?? legend.find((color) => color.id === colorId)?.name ?? "",
        area: round(area),
      })),
  };
}
