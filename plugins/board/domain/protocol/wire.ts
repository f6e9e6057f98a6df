/** The protocol's names and the shapes of its JSON. */
import type { MessageKind } from "../content.ts";
import type { Box, Path, Shape } from "../shapes/geometry.ts";

export const TOOL_NAME = "partition_board";
export const PREFIX = "[partition-board] ";

export const PURPOSES = [
  "ui-layout",
  "ui-regions",
  "image-compose",
  "doc-structure",
  "data-segmentation",
  "diagram",
  "other",
] as const;

/** What a call says about its round, apart from colours and proposals. */
export interface Brief {
  readonly boardId: string;
  readonly revision: number;
  readonly mode: "draw" | "review";
  readonly purpose: typeof PURPOSES[number];
  readonly task: string;
  readonly ask: string;
  readonly aspect: string;
  readonly guide: string;
  readonly targets: readonly string[];
}

export const DEFAULT_ASPECT = "16:9";

/** Width over height of `W:H` or `W/H`, within 0.2 to 5; nothing if it is unreadable. */
export function readRatio(aspect: string): number | undefined {
  const [, w, h] = /^(\d+(?:\.\d+)?)\s*[:/]\s*(\d+(?:\.\d+)?)$/.exec(aspect.normalize("NFKC").trim()) ?? [];
  const ratio = Number(w) / Number(h);
  return ratio > 0 && ratio < Infinity ? Math.max(0.2, Math.min(5, ratio)) : undefined;
}

export const ratioOf = (aspect: string): number => readRatio(aspect) ?? 16 / 9;

export type WireShape =
  | { kind: "rect"; rect: Box }
  | { kind: "poly"; points: Path }
  | { kind: "stroke"; points: Path; width: number };

export type WireRegion = WireShape & {
  id: string;
  colorId: string;
  softness: number;
  label?: string;
  note?: string;
  source?: "ai";
};

export const shapeOf = (wire: WireShape): Shape => wire.kind === "poly" ? { kind: "poly", rings: [wire.points] } : wire;

export interface WireColor {
  id: string;
  color: string;
  name: string;
  meaning?: string;
}

export interface Grid {
  cols: number;
  rows: number;
  cells: string;
}

/** A drawing as the model gets it. */
export interface Plan {
  legend: WireColor[];
  regions: WireRegion[];
  grid: Grid;
}

/** A connected set of cells: its bounding box and its share of the canvas. */
export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
  area: number;
}

export interface Stats {
  coverage: number;
  regionCount: number;
  proposedCount: number;
  unlabeled: ({ id: string } & Area)[];
  tiny: ({ id: string; colorId: string; name: string } & Area)[];
  small: { id: string; colorId: string; name: string; area: number }[];
}

export interface Message extends Partial<Plan> {
  kind: MessageKind;
  boardId: string;
  revision: number;
  purpose: string;
  task?: string;
  canvas: { aspect: string; gridCols: number; gridRows: number };
  legend: WireColor[];
  stats?: Stats;
  targets?: readonly string[];
  feedback?: string;
  note?: string;
  rejected?: { id: string; revision: number; colorId: string; label?: string; bounds: Box }[];
  /** How many regions did not fit into the message. */
  omitted?: number;
  plan?: Plan & { coverage: number; confirmedAt: string };
}
