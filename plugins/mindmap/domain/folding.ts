import type { TreeNode } from "./tree.ts";

/** Which cards show what hangs from them. The title is no card, and never folds. */
export interface Folding {
  /** Levels shown, where no card says otherwise. */
  readonly levels: number;
  /** Cards opened or folded by hand, by turn. */
  readonly byHand: ReadonlyMap<number, boolean>;
}

export const showLevels = (levels: number): Folding => ({ levels, byHand: new Map() });

export const UNFOLDED: Folding = showLevels(Infinity);

/** The next stop of the toolbar's switch: 3, 6, 12, all. */
export function nextLevels({ levels }: Folding): Folding {
  return showLevels(levels === Infinity ? 3 : [3, 6, 12].find((stop) => stop > levels) ?? Infinity);
}

export function isOpen(folding: Folding, node: TreeNode): boolean {
  return folding.byHand.get(node.card.turn) ?? node.level < folding.levels;
}

export function setOpen(folding: Folding, node: TreeNode, open: boolean): Folding {
  return { ...folding, byHand: new Map(folding.byHand).set(node.card.turn, open) };
}

/** Shows a card's children, and nothing deeper. */
export function openOneLevel(folding: Folding, node: TreeNode): Folding {
  const byHand = new Map(folding.byHand).set(node.card.turn, true);
  for (const child of node.children) if (child.children.length) byHand.set(child.card.turn, false);
  return { ...folding, byHand };
}

/** Opens whatever hides these cards; gives the same folding when none is hidden. */
export function unfoldTo(folding: Folding, nodes: Iterable<TreeNode>): Folding {
  const above = new Set<TreeNode>();
  for (const node of nodes) {
    for (let up = node.drawnParent; up && !above.has(up); up = up.drawnParent) above.add(up);
  }
  const shut = [...above].filter((node) => !isOpen(folding, node));
  if (!shut.length) return folding;
  const byHand = new Map(folding.byHand);
  for (const node of shut) byHand.set(node.card.turn, true);
  return { ...folding, byHand };
}
