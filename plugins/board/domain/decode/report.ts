/** A decoded message as text, as JSON and as a picture. */
import { coverageOf, valuesOf } from "../protocol/grid.ts";
import { componentsOf } from "../protocol/stats.ts";
import { type Area, type Grid, shapeOf, type WireRegion } from "../protocol/wire.ts";
import { boxAround, type Point, round } from "../shapes/geometry.ts";
import { toSvg } from "../svg.ts";
import type { Decoded } from "./read.ts";

const LETTERS = "·ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghi";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** A message is foreign text: it must not steer the terminal or forge a line. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, " ");

const isWhole = ({ cols, rows, cells }: Grid): boolean => cells.length === cols * rows;

/** The statistics describe the message's own grid, unless it is cut short. */
const shownGrid = ({ grid, redrawn }: Decoded): Grid => isWhole(grid) ? grid : redrawn;

/** The cells, by index, in which the message's grid differs from the one that its regions give. */
const differences = ({ grid, redrawn }: Decoded): number[] =>
  [...redrawn.cells].flatMap((digit, index) => digit === grid.cells[index] ? [] : index);

/** How a message contradicts itself; nothing if it does not. */
export function contradiction(decoded: Decoded): string | undefined {
  const { cols, rows, cells } = decoded.grid;
  if (!isWhole(decoded.grid)) {
    return `grid.cells has ${cells.length} digits, expected ${cols} × ${rows} = ${cols * rows}`;
  }
  const differing = differences(decoded);
  if (differing.length === 0) return undefined;
  return `the regions and the grid disagree in ${differing.length} of ${cells.length} cells, ` +
    `first at row ${Math.floor(differing[0] / cols)}, column ${differing[0] % cols}`;
}

function colorShares(decoded: Decoded) {
  const grid = shownGrid(decoded);
  const values = valuesOf(grid);
  return decoded.legend.map((color, position) => {
    const cells = values.flatMap((value, i): Point[] =>
      value === position + 1 ? [[i % grid.cols, Math.floor(i / grid.cols)]] : []
    );
    const [col, row, width, height] = boxAround(cells);
    const range = cells.length ? { cols: [col, col + width], rows: [row, row + height] } : undefined;
    return { ...color, cells: cells.length, share: round(cells.length / values.length), ...range };
  });
}

const gaps = (grid: Grid): Area[] =>
  componentsOf(grid).filter(({ value }) => value === 0).map(({ area }) => area).sort((a, b) => b.area - a.area);

function regionLine(region: WireRegion): string {
  const geometry = region.kind === "rect"
    ? `[${region.rect.join(", ")}]`
    : `${region.points.length} points${region.kind === "stroke" ? `, width ${region.width}` : ""}`;
  const remarks = [region.label, region.source && "(AI)", region.note && `- ${region.note}`].filter(Boolean);
  return [`  ${region.id}`, region.colorId, `${region.kind} ${geometry}`, `softness ${region.softness}`, ...remarks]
    .join("  ");
}

export function textReport(decoded: Decoded): string {
  const grid = shownGrid(decoded);
  const { cols, rows } = grid;
  const letters = valuesOf(grid).map((value) => LETTERS[value]).join("");
  const fields = Object.entries({
    ...decoded.header,
    aspect: decoded.aspect,
    grid: `${cols} × ${rows}, ${decoded.grid.cells.length} of ${cols * rows} cells`,
    coverage: `${coverageOf(grid)} (${percent(coverageOf(grid))})`,
    vectors: contradiction(decoded) ?? `agree with the grid in all ${cols * rows} cells`,
  });
  return [
    ...fields.map(([name, value]) => `${name.padEnd(9)} ${value}`),
    "",
    ...Array.from(
      { length: rows },
      (_, row) => `${String(row).padStart(3)} |${letters.slice(row * cols, (row + 1) * cols)}|`,
    ),
    "",
    "Colours",
    ...colorShares(decoded).map(({ id, name, cells, share, cols, rows }, position) =>
      `  ${LETTERS[position + 1] ?? "-"}  ${name} (${id})  ${cells} cells  ${percent(share)}` +
      (cols && rows ? `  columns ${cols.join("-")}  rows ${rows.join("-")}` : "")
    ),
    "",
    `Unlabelled areas: ${gaps(grid).length}`,
    ...gaps(grid).map(({ x, y, w, h, area }) => `  ${percent(area)}  x ${x}  y ${y}  w ${w}  h ${h}`),
    "",
    `Regions: ${decoded.regions.length}`,
    ...decoded.regions.map(regionLine),
  ].map(printable).join("\n") + "\n";
}

/** Every figure here is of the grid that the regions give; `grid` is the message's own. */
export function jsonReport(decoded: Decoded) {
  const { header, aspect, regions, grid, redrawn } = decoded;
  return {
    ...header,
    aspect,
    ...redrawn,
    coverage: coverageOf(redrawn),
    agrees: !contradiction(decoded),
    differingCells: differences(decoded),
    legend: colorShares({ ...decoded, grid: redrawn }),
    unlabeled: gaps(redrawn),
    regions,
    grid,
  };
}

export const svgReport = ({ header, ratio, legend, regions }: Decoded): string =>
  toSvg({
    title: header.task ?? "Partition board",
    ratio,
    legend,
    figures: regions.map((region) => ({
      shape: shapeOf(region),
      colorId: region.colorId,
      softness: region.softness,
      label: region.label ?? "",
      proposed: region.source === "ai" && header.kind !== "confirmed",
    })),
  });
