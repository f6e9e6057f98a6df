import { setOpen } from "../../domain/folding.ts";
import { type Box, isFolded } from "../../domain/layout.ts";
import { showInChat } from "../actions.ts";
import type { Tab } from "../tab-context.ts";

export const ZOOM_STEP = 1.25;
const PAN_STEP = 120;
const PAGE = 6;

/** What a key does on the tree: the keys of an ARIA tree, then the map's own. */
function actionFor({ key, shiftKey }: KeyboardEvent, tab: Tab, surface: Element): (() => void) | undefined {
  const { explorer } = tab;
  const { viewport, cursor } = explorer;
  if (!cursor?.node) return undefined;
  const { node } = cursor;
  const { turn } = node.card;
  const cards = viewport.state.layout.boxes.slice(1);
  const moveTo = (box: Box | null | undefined) => {
    if (!box?.node) return;
    // An open panel follows the keyboard, so that one can read down a thread.
    if (explorer.state.selected === undefined) explorer.goTo(box.node.card.turn);
    else explorer.select(box.node.card.turn);
  };
  const step = (by: number) => () => moveTo(cards[Math.max(0, cards.indexOf(cursor) + by)] ?? cards.at(-1));
  const open = (isOpen: boolean) => explorer.fold(setOpen(explorer.state.folding, node, isOpen), turn);
  const pan = (dx: number, dy: number) => () => viewport.pan(dx * PAN_STEP, dy * PAN_STEP);
  const openSiblings = () =>
    explorer.fold(
      cursor.parent!.children.filter(isFolded).reduce(
        (all, box) => setOpen(all, box.node!, true),
        explorer.state.folding,
      ),
      turn,
    );

  const actions: Record<string, () => void> = {
    ArrowUp: shiftKey ? pan(0, 1) : step(-1),
    ArrowDown: shiftKey ? pan(0, -1) : step(1),
    ArrowLeft: shiftKey ? pan(1, 0) : () => cursor.children.length ? open(false) : moveTo(cursor.parent),
    ArrowRight: shiftKey ? pan(-1, 0) : () => isFolded(cursor) ? open(true) : moveTo(cursor.children[0]),
    PageUp: step(-PAGE),
    PageDown: step(PAGE),
    Home: () => moveTo(cards[0]),
    End: () => moveTo(cards.at(-1)),
    Enter: () => explorer.toggle(turn),
    " ": () => explorer.toggle(turn),
    "*": openSiblings,
    Escape: () => explorer.closePanel(),
    "+": () => viewport.stepZoom(ZOOM_STEP),
    "=": () => viewport.stepZoom(ZOOM_STEP),
    "-": () => viewport.stepZoom(1 / ZOOM_STEP),
    "0": () => explorer.fit(),
    "1": () => viewport.stepZoom(1 / viewport.destination.zoom),
    l: () => explorer.goToLatest(),
    c: () => showInChat(tab, turn),
    "/": () => surface.closest(".tm")?.querySelector<HTMLElement>("[type=search]")?.focus(),
  };
  return actions[key.length === 1 ? key.toLowerCase() : key];
}

export function handleKey(event: KeyboardEvent, tab: Tab): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionFor(event, tab, event.currentTarget as Element);
  if (!action) return;
  event.preventDefault();
  action();
}
