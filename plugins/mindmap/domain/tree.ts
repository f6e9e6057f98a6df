import type { Card, Marks, Operation, Pins, Verdicts } from "./card.ts";
import type { Settings } from "./settings.ts";

/** Who chose a turn's parent. */
export type Source = "pin" | "model" | "threading";

export interface TreeNode {
  readonly card: Card;
  /** The turn that this one continues. The depth cap never changes it. */
  readonly parent: TreeNode | null;
  /** The card that this one hangs from in the drawing; null is the title. */
  readonly drawnParent: TreeNode | null;
  /** The cards that hang from this one, in turn order. */
  readonly children: readonly TreeNode[];
  /** The column in the drawing, from 1. */
  readonly level: number;
  /** As drawn: `sibling` when wrapped. A pin is no operation. */
  readonly operation: Operation | null;
  readonly source: Source;
  /** Whether the depth cap moved the card up beside an ancestor. */
  readonly wrapped: boolean;
  /** Whether its parent is an older turn than the one before it. */
  readonly returns: boolean;
  /** The model's name for the turn. */
  readonly name?: string;
  /** How many turns name this one as their parent. */
  readonly followUps: number;
  /** How many cards hang below this one, at any depth. */
  readonly descendants: number;
}

export interface Tree {
  /** The first question. */
  readonly title: string;
  /** In turn order. */
  readonly nodes: readonly TreeNode[];
  readonly roots: readonly TreeNode[];
  readonly byTurn: ReadonlyMap<number, TreeNode>;
  readonly levels: number;
  readonly modules: number;
  readonly counts: Readonly<Record<Operation | Source, number>>;
}

export interface TreeInput {
  readonly cards: readonly Card[];
  readonly pins?: Pins;
  readonly verdicts?: Verdicts;
  /** The deepest level drawn; 0 for no cap. */
  readonly maxDepth: number;
}

type Growing = { -readonly [K in keyof TreeNode]: TreeNode[K] } & { children: TreeNode[] };
type Choice = Pick<TreeNode, "parent" | "operation" | "source" | "name">;

/** `earlier` holds only the turns before this one, so no choice can name its own turn or a later one. */
function choose(card: Card, input: TreeInput, earlier: Tree["byTurn"], previous: TreeNode | undefined): Choice {
  const find = (turn: number | null) => turn === null ? null : earlier.get(turn);

  const pin = input.pins?.[card.turn];
  if (pin !== undefined) return { parent: find(pin) ?? null, operation: null, source: "pin" };

  const verdict = input.verdicts?.[card.turn];
  const judged = verdict && find(verdict.parent);
  if (verdict && judged !== undefined) {
    return { parent: judged, operation: verdict.operation, source: "model", name: verdict.label };
  }

  const parent = find(card.link.parent) ?? null;
  return { parent, operation: !parent ? "sibling" : parent === previous ? "push" : "branch", source: "threading" };
}

/** The nearest ancestor whose child is still within the cap. */
function fitting(parent: TreeNode | null, maxDepth: number): TreeNode | null {
  while (parent && parent.level >= maxDepth) parent = parent.drawnParent;
  return parent;
}

/** Hangs each turn from its parent: a pin beats a verdict, which beats threading. */
export function buildTree(input: TreeInput): Tree {
  const nodes: Growing[] = [];
  const roots: TreeNode[] = [];
  const byTurn = new Map<number, Growing>();
  const counts = { push: 0, sibling: 0, branch: 0, pin: 0, model: 0, threading: 0 };
  const growing = (node: TreeNode) => node as Growing;
  let levels = 0;
  let modules = 0;

  for (const card of input.cards) {
    const previous = nodes.at(-1);
    const { parent, operation, source, name } = choose(card, input, byTurn, previous);
    const capped = input.maxDepth > 0 && source !== "pin";
    const drawnParent = capped ? fitting(parent, input.maxDepth) : parent;
    const wrapped = drawnParent !== parent;
    const node: Growing = {
      card,
      parent,
      drawnParent,
      children: [],
      level: (drawnParent?.level ?? 0) + 1,
      operation: wrapped ? "sibling" : operation,
      source,
      wrapped,
      returns: parent !== null && parent !== previous,
      name,
      followUps: 0,
      descendants: 0,
    };
    (drawnParent ? growing(drawnParent).children : roots).push(node);
    if (parent) growing(parent).followUps++;
    if (node.operation) counts[node.operation]++;
    counts[source]++;
    levels = Math.max(levels, node.level);
    modules += card.modules;
    nodes.push(node);
    byTurn.set(card.turn, node);
  }
  for (const node of nodes.toReversed()) {
    if (node.drawnParent) growing(node.drawnParent).descendants += node.descendants + 1;
  }
  return { title: input.cards[0]?.question ?? "", nodes, roots, byTurn, levels, modules, counts };
}

/** The cards in reading order: each before those that hang from it. Loops, as a chain may be thousands deep. */
export function inReadingOrder(tree: Tree, isOpen: (node: TreeNode) => boolean = () => true): TreeNode[] {
  const order: TreeNode[] = [];
  const waiting = tree.roots.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    order.push(node);
    if (!isOpen(node)) continue;
    for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
  }
  return order;
}

/** A turn and all that it continues, nearest first. */
export function threadOf(node: TreeNode | null | undefined): Set<TreeNode> {
  const thread = new Set<TreeNode>();
  for (; node; node = node.parent) thread.add(node);
  return thread;
}

/** A session's tree under the user's settings: stored verdicts apply in model mode alone. */
export function treeOfSession(cards: readonly Card[], { pins, verdicts }: Marks, { mode, maxDepth }: Settings): Tree {
  return buildTree({ cards, pins, verdicts: mode === "model" ? verdicts : {}, maxDepth });
}
