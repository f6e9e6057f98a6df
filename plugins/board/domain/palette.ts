/** Colours that are data rather than theme: those of regions, and those of an exported file. */

// deno-fmt-ignore
const PALETTE = [
  "#e5484d", "#0b7fd4", "#12a594", "#f5a524", "#8e4ec6", "#e93d82",
  "#46a758", "#0d74ce", "#d6409f", "#ffb224", "#6e56cf", "#30a46c",
];

/** For a proposal whose colour is not in the legend. */
const NO_COLOR = "#81858c";

export const PRINT = { paper: "#fff", ink: "#0f1115", rule: "#d0d3d8" } as const;

export const paletteColor = (position: number): string => PALETTE[position % PALETTE.length];

export const paintOf = (colorId: string, legend: readonly { id: string; color: string }[]): string =>
  legend.find(({ id }) => id === colorId)?.color ?? NO_COLOR;
