import type { Comparison, Report } from "../../domain/handoff/evaluation/report.ts";

const TEXT_PLOT_WIDTH = 25;

const figure = (value: number): string => Math.abs(value) >= 20 ? value.toFixed(0) : value.toFixed(2);

function intervalOf({ kind, estimate: { value, low, high } }: Comparison): string {
  return `${kind === "ratio" ? "×" : value < 0 ? "" : "+"}${figure(value)} [${figure(low)}, ${figure(high)}]`;
}

/** Where an interval lies between -1 and 1, with no change at 0. Ratios share a log scale, differences a plain one. */
function placesOf({ kind, estimate }: Comparison, all: readonly Comparison[]): number[] {
  const offsets = ({ low, value, high }: Comparison["estimate"]) =>
    [low, value, high].map((end) => kind === "ratio" ? Math.log(end) : end);
  const ends = all.filter((other) => other.kind === kind).flatMap((other) => offsets(other.estimate));
  const reach = Math.max(...ends.map(Math.abs)) || 1;
  return offsets(estimate).map((offset) => offset / reach);
}

function aligned(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()).join("\n");
}

function captionOf({ baseline, scenarios, resamples, seed }: Report): string {
  return `Against "${baseline}": 95% intervals, paired bootstrap, ${scenarios} scenarios, B = ${resamples}, seed ${seed}`;
}

/** The means, then each comparison with its interval drawn beside it. */
export function tableOf(report: Report): string {
  const { means, comparisons } = report;
  const arms = Object.keys(Object.values(means)[0]);
  const drawn = (comparison: Comparison) => {
    const middle = (TEXT_PLOT_WIDTH - 1) / 2;
    const [low, value, high] = placesOf(comparison, comparisons).map((place) => Math.round(middle * (1 + place)));
    const mark = (at: number) => at === value ? "●" : at >= low && at <= high ? "─" : at === middle ? "│" : " ";
    return Array.from({ length: TEXT_PLOT_WIDTH }, (_, at) => mark(at)).join("");
  };
  return [
    aligned([
      ["mean", ...arms],
      ...Object.entries(means).map(([name, row]) => [name, ...Object.values(row).map(figure)]),
    ]),
    captionOf(report),
    aligned(comparisons.map((each) => [each.measure, each.arm, intervalOf(each), drawn(each), each.verdict])),
  ].join("\n\n");
}

/** The same intervals as a picture. */
export function plotOf(report: Report): string {
  const { comparisons } = report;
  const [middle, half, top, step] = [500, 140, 52, 24];
  const height = top + comparisons.length * step;
  const rows = comparisons.map((comparison, index) => {
    const [low, value, high] = placesOf(comparison, comparisons).map((place) => (middle + place * half).toFixed(1));
    const colour = comparison.verdict === "no clear difference" ? "#81858c" : "#4176e6";
    return `<g transform="translate(0 ${top + index * step})"><text x="16" y="4">${comparison.measure}</text>` +
      `<text x="236" y="4">${comparison.arm}</text><path d="M${low} 0H${high}" stroke="${colour}" stroke-width="2"/>` +
      `<circle cx="${value}" r="4" fill="${colour}"/><text x="660" y="4">${intervalOf(comparison)}</text></g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="820" height="${height}" fill="#fff"/><text x="16" y="24" font-weight="600">${
      captionOf(report)
    }</text>`,
    `<path d="M${middle} ${top - 14}V${height - 10}" stroke="#ccc"/>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}
