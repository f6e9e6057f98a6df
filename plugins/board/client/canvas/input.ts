/** Turns the canvas's pointer and wheel events into the editor's inputs. */
import { gripAt, type Modifiers, regionAt } from "../../domain/editor/gestures.ts";
import { changeView } from "../../domain/editor/keys.ts";
import { abandon, move, press, release } from "../../domain/editor/pointer.ts";
import { type Editor, isLocked } from "../../domain/editor/state.ts";
import { toWorld, wheelFactor, zoomAbout } from "../../domain/editor/view.ts";
import type { Point } from "../../domain/shapes/geometry.ts";
import type { Board } from "../board.ts";

const [MAIN_BUTTON, MIDDLE_BUTTON, PEN_ERASER] = [0, 1, 5];

const modifiersOf = (event: PointerEvent): Modifiers => ({ shift: event.shiftKey, free: event.altKey });

/** The mouse cursor for a point on screen. */
export function cursorAt(editor: Editor, pointer?: Point): string {
  const { gesture, tools: { tool } } = editor;
  if (gesture?.kind === "pan") return editor.view.zoom > 1 ? "grabbing" : "default";
  if (isLocked(editor) || tool === "pan") return editor.view.zoom > 1 ? "grab" : "default";
  if (tool !== "select") return tool === "eraser" ? "cell" : "crosshair";
  const at = pointer && toWorld(editor.view, pointer);
  const grip = gesture?.kind === "reshape" ? gesture.grip : at && gripAt(editor, at);
  if (grip) return `${["n", "", "s"][grip[1] + 1]}${["w", "", "e"][grip[0] + 1]}-resize`;
  return at && regionAt(editor, at) ? "move" : "default";
}

export function listen(
  canvas: HTMLCanvasElement,
  board: Board,
  hover: (at?: Point) => void,
  signal: AbortSignal,
): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, board.desk.page.guard(name, listener), { signal, passive: false });
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  };

  on("pointerdown", (event) => {
    if (![MAIN_BUTTON, MIDDLE_BUTTON, PEN_ERASER].includes(event.button)) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    canvas.setPointerCapture(event.pointerId);
    const contact = { id: event.pointerId, at: place(event), touch: event.pointerType === "touch" };
    const tool = event.button === MIDDLE_BUTTON ? "pan" : event.button === PEN_ERASER ? "eraser" : undefined;
    board.run(press(contact, modifiersOf(event), tool));
  });
  on("pointermove", (event) => {
    // A fast pen reports several points a frame, and a curve needs them all.
    const isTracing = ["lasso", "brush"].includes(board.editor.gesture?.kind ?? "");
    const passed = isTracing ? event.getCoalescedEvents?.().slice(0, -1) ?? [] : [];
    for (const each of [...passed, event]) board.run(move(event.pointerId, place(each), modifiersOf(event)));
    hover(event.pointerType === "touch" ? undefined : place(event));
  });
  on("pointerup", (event) => board.run(release(event.pointerId)));
  on("pointercancel", (event) => board.run(abandon(event.pointerId)));
  on("lostpointercapture", (event) => board.run(abandon(event.pointerId)));
  on("pointerleave", () => hover());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    const factor = wheelFactor(event);
    if (factor === undefined) return;
    event.preventDefault();
    board.run(changeView((view) => zoomAbout(view, factor, place(event))));
  });
}
