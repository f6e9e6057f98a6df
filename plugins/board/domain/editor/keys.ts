/** Shortcuts, and drawing by keyboard alone. */
import { gridSize } from "../protocol/grid.ts";
import { type Point, settlePoint } from "../shapes/geometry.ts";
import { duplicate, nudge, removeSelected, restack, stretch, subtractSelected, uniteSelected } from "./arrange.ts";
import { pickColor } from "./edits.ts";
import { begin, cancel, draftOf, finish } from "./gestures.ts";
import { type Editor, type Input, isLocked, redo, select, setTools, type Tool, undo } from "./state.ts";
import { pin, reveal, type View, WHOLE, ZOOM_STEP, zoomAbout } from "./view.ts";

const FINE_STEP = 0.004;

export interface Key {
  readonly key: string;
  readonly shift?: boolean;
  readonly alt?: boolean;
  /** Ctrl or ⌘. */
  readonly command?: boolean;
  /** Where the focus is. A text field keeps all its keys, and other controls keep those that operate them. */
  readonly on: "canvas" | "control" | "text";
}

export const TOOL_KEYS: Record<Tool, string> = {
  select: "v",
  rect: "r",
  lasso: "l",
  brush: "b",
  eraser: "e",
  pan: "h",
};

const ARROWS = new Map<string, Point>([
  ["arrowleft", [-1, 0]],
  ["arrowright", [1, 0]],
  ["arrowup", [0, -1]],
  ["arrowdown", [0, 1]],
]);

export const changeView = (change: (view: View) => View): Input => (editor) => ({
  ...editor,
  view: change(editor.view),
});
export const zoomIn = changeView((view) => zoomAbout(view, ZOOM_STEP));
export const zoomOut = changeView((view) => zoomAbout(view, 1 / ZOOM_STEP));
export const resetView = changeView(() => WHOLE);

const selectAll: Input = (editor) => select(editor.content.regions.map(({ key }) => key))(editor);

const selectNeighbour = (step: 1 | -1): Input => (editor) => {
  const { regions } = editor.content;
  const at = regions.findIndex(({ key }) => key === editor.selection.at(-1));
  const next = regions.at((at < 0 && step < 0 ? -1 : at + step) % regions.length);
  return next ? select([next.key])(cancel(editor)) : editor;
};

const SHORTCUTS = new Map<string, Input>([
  ["command+z", undo],
  ["command+shift+z", redo],
  ["command+y", redo],
  ["command+a", selectAll],
  ["command+d", duplicate],
  ["delete", removeSelected],
  ["backspace", removeSelected],
  ["]", restack("up")],
  ["[", restack("down")],
  ["}", restack("up", true)],
  ["{", restack("down", true)],
  ["u", uniteSelected],
  ["x", subtractSelected],
  ["n", selectNeighbour(1)],
  ["shift+n", selectNeighbour(-1)],
  ["0", resetView],
  ["+", zoomIn],
  ["=", zoomIn],
  ["-", zoomOut],
  ...Object.entries(TOOL_KEYS).map(([tool, key]) => [key, setTools({ tool: tool as Tool })] as const),
]);

const cursorOf = (editor: Editor): Point => editor.cursor ?? editor.view.centre;

function arrow(editor: Editor, [dx, dy]: Point, { shift, alt }: Key): Editor {
  const { cols, rows } = gridSize(editor.ratio);
  const { view, gesture } = editor;
  if (editor.selection.length) {
    return (alt ? stretch : nudge)(shift ? [dx / cols, dy / rows] : [dx * FINE_STEP, dy * FINE_STEP])(editor);
  }
  if (isLocked(editor) || editor.tools.tool === "pan") {
    return { ...editor, view: pin(view.centre, [0.5 - dx / 10, 0.5 - dy / 10], view.zoom) };
  }
  const [x, y] = cursorOf(editor);
  const stride = shift ? 4 : 1;
  const cursor = settlePoint([
    (Math.round(x * cols) + dx * stride) / cols,
    (Math.round(y * rows) + dy * stride) / rows,
  ]);
  const drawn = gesture && "points" in gesture && { gesture: { ...gesture, points: gesture.points.with(-1, cursor) } };
  return { ...editor, cursor, view: reveal(view, cursor), ...drawn };
}

/** Enter puts the pen down and lifts it; Space does the same, but in a lasso or a stroke it sets a corner. */
function penKey(editor: Editor, { key, shift }: Key): Editor {
  const { gesture } = editor;
  const cursor = cursorOf(editor);
  if (key === " " && (gesture?.kind === "lasso" || gesture?.kind === "brush")) {
    return { ...editor, gesture: { ...gesture, points: [...gesture.points, cursor] } };
  }
  if (gesture) return finish(editor);
  const begun = begin(editor.tools.tool, cursor, { shift, free: true })({ ...editor, cursor });
  return draftOf(begun) ? begun : finish(begun);
}

/** The editor after a key; nothing if the key is not the board's, and so is left to the page. */
export function pressKey(editor: Editor, input: Key): Editor | undefined {
  const { shift, alt, command, on } = input;
  const key = input.key.toLowerCase();
  if (on === "text") return undefined;
  if (key === "escape") {
    if (editor.gesture) return cancel(editor);
    return editor.selection.length || editor.cursor ? { ...editor, selection: [], cursor: undefined } : undefined;
  }
  if (editor.contacts.length) return undefined;
  if (on === "canvas" && !command) {
    const direction = ARROWS.get(key);
    if (direction) return arrow(editor, direction, input);
    if ((key === "enter" || key === " ") && !isLocked(editor)) return penKey(editor, input);
  }
  if (alt) return undefined;
  const color = !command && /^[1-9]$/.test(key) && editor.content.legend[Number(key) - 1];
  if (color) return pickColor(color.id)(editor);
  // Shift is part of a letter's shortcut; for a symbol it is only the way to type it.
  return SHORTCUTS.get(`${command ? "command+" : ""}${shift && /^[a-z]$/.test(key) ? "shift+" : ""}${key}`)?.(editor);
}
