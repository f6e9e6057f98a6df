import type { Card } from "./card.ts";
import { type Folding, isOpen, UNFOLDED } from "./folding.ts";
import { wrap } from "./text.ts";
import { inReadingOrder, type Tree, type TreeNode } from "./tree.ts";

export const CARD_WIDTH = 268;
export const COLUMN_GAP = 56;
export const ROW_GAP = 14;
export const PADDING = 12;
const TITLE_GAP = 24;

/** A card is a header, the lines of its question and a footer. The style sheet has the same figures. */
export const CARD_TEXT = { inset: 12, size: 13, titleSize: 14, lineHeight: 20, frame: 56 } as const;

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The place of a card, or of the title. */
export interface Box extends Rect {
  /** Null for the title. */
  readonly node: TreeNode | null;
  readonly parent: Box | null;
  /** Empty while folded. */
  readonly children: readonly Box[];
  /** Its place among its parent's children, from 0. */
  readonly rank: number;
  readonly lines: readonly string[];
  /** The rows that the box and all below it own. No other box of its column enters them. */
  readonly band: { readonly top: number; readonly bottom: number };
}

export interface Layout {
  readonly title: Box;
  /** The title, then the unfolded cards in reading order. */
  readonly boxes: readonly Box[];
  readonly byTurn: ReadonlyMap<number, Box>;
  readonly width: number;
  readonly height: number;
}

interface Draft extends Box {
  y: number;
  children: Draft[];
  band: { top: number; bottom: number };
}

export const centreOf = (rect: Rect): number => rect.y + rect.height / 2;
export const isFolded = (box: Box): boolean => !box.children.length && Boolean(box.node?.children.length);

const TEXT_WIDTH = CARD_WIDTH - 2 * CARD_TEXT.inset;
const wrapped = new WeakMap<Card, string[]>();

function linesOf(card: Card): string[] {
  const lines = wrapped.get(card) ?? wrap(card.question, TEXT_WIDTH / CARD_TEXT.size, 4);
  wrapped.set(card, lines);
  return lines;
}

function draft(node: TreeNode | null, parent: Draft | null, lines: string[]): Draft {
  const x = PADDING + (node ? node.level * (CARD_WIDTH + COLUMN_GAP) + TITLE_GAP : 0);
  const height = CARD_TEXT.frame + lines.length * CARD_TEXT.lineHeight;
  const rank = parent?.children.length ?? 0;
  const band = { top: 0, bottom: height };
  const box: Draft = { node, parent, children: [], rank, lines, x, y: 0, width: CARD_WIDTH, height, band };
  parent?.children.push(box);
  return box;
}

function shift(box: Draft, down: number): void {
  box.y += down;
  box.band.top += down;
  box.band.bottom += down;
}

/** Stacks the children's bands and centres the box on them, all measured from the top of its own band. */
function stack(box: Draft): void {
  let bottom = -ROW_GAP;
  for (const child of box.children) {
    shift(child, bottom + ROW_GAP);
    bottom = child.band.bottom;
  }
  const centre = (centreOf(box.children[0]) + centreOf(box.children[box.children.length - 1])) / 2;
  // A box taller than its children's span makes room for itself.
  const room = Math.max(0, box.height / 2 - centre);
  for (const child of box.children) shift(child, room);
  box.y = centre + room - box.height / 2;
  box.band.bottom = Math.max(bottom + room, box.y + box.height);
}

/** A left-to-right tree, by arithmetic alone, in time linear in its cards. */
export function layOut(tree: Tree, folding: Folding = UNFOLDED): Layout {
  // The title is bold, and so a little wider than its size.
  const title = draft(null, null, wrap(tree.title, TEXT_WIDTH / (CARD_TEXT.titleSize + 0.3), 5));
  const boxes = [title];
  const byTurn = new Map<number, Draft>();
  for (const node of inReadingOrder(tree, (node) => isOpen(folding, node))) {
    const parent = node.drawnParent ? byTurn.get(node.drawnParent.card.turn)! : title;
    const box = draft(node, parent, linesOf(node.card));
    boxes.push(box);
    byTurn.set(node.card.turn, box);
  }

  for (const box of boxes.toReversed()) if (box.children.length) stack(box);
  let right = 0;
  for (const box of boxes) {
    shift(box, box.parent?.band.top ?? PADDING);
    // A folded card's "N more" stands where its children would.
    right = Math.max(right, box.x + CARD_WIDTH * (isFolded(box) ? 2 : 1));
  }
  return { title, boxes, byTurn, width: right + PADDING, height: title.band.bottom + PADDING };
}
