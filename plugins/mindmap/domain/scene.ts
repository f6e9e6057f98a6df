import { type Box, centreOf, COLUMN_GAP, type Layout, type Rect } from "./layout.ts";

const CORNER = 4;
/** Half the tallest box: a row of ancestors that slide together then all stay in sight. */
const HEADROOM = 78;

/** A box where it is drawn now. */
export interface Placed extends Rect {
  readonly box: Box;
}

export interface Connector {
  /** The card that it leads to. */
  readonly to: Box;
  /** SVG path data. */
  readonly path: string;
}

export interface Scene {
  /** In reading order. */
  readonly placed: readonly Placed[];
  readonly connectors: () => Connector[];
  /** Where any box of the layout is, in sight or not. */
  readonly place: (box: Box) => Placed;
}

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** Across, up or down at `bend`, and across again, with round corners. */
function elbow(x1: number, y1: number, bend: number, x2: number, y2: number): string {
  if (y1 === y2) return `M${x1} ${y1}H${x2}`;
  const radius = Math.min(CORNER, Math.abs(y2 - y1) / 2);
  const down = radius * Math.sign(y2 - y1);
  const before = bend - radius * Math.sign(bend - x1);
  const after = bend + radius * Math.sign(x2 - bend);
  return `M${x1} ${y1}H${before}Q${bend} ${y1} ${bend} ${y1 + down}V${y2 - down}Q${bend} ${y2} ${after} ${y2}H${x2}`;
}

/** From the middle of the parent's right edge to the middle of the child's left edge. */
export function connect(parent: Rect, child: Rect): string {
  const start = parent.x + parent.width;
  return elbow(start, centreOf(parent), (start + child.x) / 2, child.x, centreOf(child));
}

/** Round the right of the column, from a wrapped card to the turn that it really continues. */
export function loopBack(parent: Rect, child: Rect): string {
  const [start, end] = [parent.x + parent.width, child.x + child.width];
  return elbow(start, centreOf(parent), Math.max(start, end) + COLUMN_GAP / 3, end, centreOf(child));
}

function connectorsOf(rows: readonly Box[], place: Scene["place"], view?: Rect): Connector[] {
  const inRows = new Set(rows);
  const connectors: Connector[] = [];
  for (const box of rows) {
    const start = box.x + box.width;
    if (view && (start > view.x + view.width || start + 2 * COLUMN_GAP < view.x)) continue;
    const from = place(box);
    for (const to of box.children) {
      // The lines to the first and the last child cover the trunk of those out of sight between them.
      const needed = inRows.has(to) || to.rank === 0 || to.rank === box.children.length - 1;
      if (needed) connectors.push({ to, path: connect(from, place(to)) });
    }
  }
  return connectors;
}

/**
 * What to draw of a layout within `view`; all of it by default. A parent with a long column of children slides along
 * that column to stay within `keepIn`, so one always sees what the cards in sight hang from.
 */
export function sceneOf(layout: Layout, view?: Rect, keepIn: Rect | undefined = view): Scene {
  const [top, bottom] = view ? [view.y, view.y + view.height] : [-Infinity, Infinity];
  const rows = layout.boxes.filter(({ band }) => band.bottom > top && band.top < bottom);
  const slid = new Map<Box, number>();
  const place = (box: Box): Placed => ({
    box,
    x: box.x,
    y: slid.get(box) ?? box.y,
    width: box.width,
    height: box.height,
  });

  for (const box of rows.toReversed()) {
    if (!keepIn || !box.children.length || box.band.bottom - box.band.top < keepIn.height) continue;
    const [first, last] = [box.children[0], box.children[box.children.length - 1]].map((child) =>
      centreOf(place(child)) - box.height / 2
    );
    // The lower part of the screen is left to the minimap.
    const inSight = clamp(centreOf(box), keepIn.y + HEADROOM, keepIn.y + keepIn.height * 0.6) - box.height / 2;
    slid.set(box, clamp(clamp(inSight, first, last), box.band.top, box.band.bottom - box.height));
  }

  const placed = rows.map(place).filter((rect) => !view || overlaps(rect, view));
  return { placed, place, connectors: () => connectorsOf(rows, place, view) };
}
