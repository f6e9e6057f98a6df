import { type Point, toMap } from "../../domain/camera.ts";
import type { Box } from "../../domain/layout.ts";
import { clamp, overlaps } from "../../domain/scene.ts";
import { pin, showInChat } from "../actions.ts";
import type { Tab } from "../tab-context.ts";

/** A card on its way to a new parent. `at` is on the screen; `over` is a box that it may be pinned under. */
export interface Drag {
  readonly turn: number;
  readonly at: Point;
  readonly over?: Box;
}

/** How far a press may stray and still be a click. */
const SLOP = 5;
const WHEEL_LINE = 16;
const EDGE = 28;

/** Mouse, pen and fingers on the canvas. Returns the function that stops listening. */
export function listenForGestures(surface: HTMLElement, tab: Tab, onDrag: (drag?: Drag) => void): () => void {
  const { explorer } = tab;
  const { viewport } = explorer;
  const pointers = new Map<number, Point>();
  let press: { start: Point; turn?: number; drags: boolean; hasMoved: boolean } | undefined;
  let drag: Drag | undefined;
  let frame = 0;
  let lastClicked: number | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  // By geometry, as a map seen from afar has no elements for its cards.
  const boxAt = (at: Point): Box | undefined => {
    const point = { ...toMap(viewport.state.camera, at), width: 0, height: 0 };
    return viewport.scene.placed.find((placed) => overlaps(placed, point))?.box;
  };
  const dragTo = (turn: number, at: Point) => {
    const over = boxAt(at);
    onDrag(drag = { turn, at, over: over && (over.node?.card.turn ?? 0) < turn ? over : undefined });
  };
  const panAtEdges = () => {
    if (!drag) return;
    const { screen } = viewport.state;
    const push = (along: number, extent: number) => clamp((clamp(along, EDGE, extent - EDGE) - along) / 2, -40, 40);
    const [dx, dy] = [push(drag.at.x, screen.width), push(drag.at.y, screen.height)];
    if (dx || dy) {
      viewport.pan(dx, dy);
      dragTo(drag.turn, drag.at);
    }
    frame = requestAnimationFrame(panAtEdges);
  };
  const cancel = () => {
    cancelAnimationFrame(frame);
    pointers.clear();
    onDrag(press = drag = undefined);
  };

  function down(event: PointerEvent): void {
    if (event.button > 1 || (event.target as Element).closest("button")) return;
    if (event.isPrimary) cancel();
    const start = pointOf(event);
    pointers.set(event.pointerId, start);
    surface.setPointerCapture(event.pointerId);
    const turn = event.button === 0 ? boxAt(start)?.node?.card.turn : undefined;
    press = { start, turn, drags: event.pointerType !== "touch", hasMoved: pointers.size > 1 };
  }

  function move(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from || !press) return;
    const to = pointOf(event);
    if (!(press.hasMoved ||= Math.hypot(to.x - press.start.x, to.y - press.start.y) > SLOP)) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (other) {
      const reach = ({ x, y }: Point) => Math.max(1, Math.hypot(x - other.x, y - other.y));
      viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
      viewport.zoom(reach(to) / reach(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    } else if (press.turn !== undefined && press.drags) {
      if (!drag) frame = requestAnimationFrame(panAtEdges);
      dragTo(press.turn, to);
    } else viewport.pan(to.x - from.x, to.y - from.y);
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    if (drag?.over) pin(tab, drag.turn, drag.over.node?.card.turn ?? null);
    else if (press?.turn !== undefined && !press.hasMoved) explorer.toggle(press.turn);
    cancel();
  }

  // The first click opens the panel, which may move the card from under the second.
  function click(event: MouseEvent): void {
    if ((event.target as Element).closest("button")) return;
    if (event.detail === 1) lastClicked = boxAt(pointOf(event))?.node?.card.turn;
    else if (event.detail === 2 && lastClicked !== undefined) showInChat(tab, lastClicked);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode ? WHEEL_LINE : 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // A pinch on a touchpad arrives as Ctrl and small steps; a wheel's notch is ten times as large.
    if (event.ctrlKey || event.metaKey) viewport.zoom(Math.exp(-clamp(dy, -20, 20) / 100), pointOf(event));
    else if (event.shiftKey && !dx) viewport.pan(-dy, 0);
    else viewport.pan(-dx, -dy);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.addEventListener("pointerdown", down, options);
  surface.addEventListener("pointermove", move, options);
  surface.addEventListener("pointerup", up, options);
  surface.addEventListener("pointercancel", cancel, options);
  surface.addEventListener("click", click, options);
  surface.addEventListener("wheel", wheel, options);
  document.addEventListener("keydown", (event) => event.key === "Escape" && cancel(), options);
  return () => {
    cancelAnimationFrame(frame);
    listening.abort();
  };
}
