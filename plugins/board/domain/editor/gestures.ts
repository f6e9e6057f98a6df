/** A gesture from its beginning to its end, in world coordinates, whether a pointer or the keyboard drives it. */
import { LIMITS, type Region } from "../content.ts";
import {
  areaOf,
  type Box,
  boxAround,
  clamp,
  coverTest,
  extent,
  fit,
  inBox,
  type Point,
  rectBetween,
  settle,
  settlePoint,
  type Shape,
} from "../shapes/geometry.ts";
import { unite } from "../shapes/booleans.ts";
import { simplifyLine, simplifyRing } from "../shapes/simplify.ts";
import { addRegion, MIN_SIDE, removeRegions, reshape, selectionBox, shifted } from "./arrange.ts";
import { snap } from "./snap.ts";
import { type Editor, type Gesture, type Grip, type Input, pixels, selected, type Tool } from "./state.ts";

const THINNING = 0.005;
const TOLERANCE = 0.0015;
const MIN_LASSO_AREA = 0.0006;
const DRAG_PIXELS = 3;
const ERASER_STEP_PIXELS = 3;

export const GRIPS: readonly Grip[] = [[-1, -1], [1, -1], [1, 1], [-1, 1], [0, -1], [1, 0], [0, 1], [-1, 0]];

export interface Modifiers {
  /** Adds to the selection; keeps a move straight. */
  readonly shift?: boolean;
  /** Suspends snapping. */
  readonly free?: boolean;
  /** A finger needs larger handles. */
  readonly touch?: boolean;
}

function pixelsBetween(editor: Editor, a: Point, b: Point): number {
  const [width, height] = pixels(editor);
  return Math.hypot((a[0] - b[0]) * width, (a[1] - b[1]) * height);
}

export const gripPoint = (
  [x, y, w, h]: Box,
  grip: Grip,
): Point => [x + (w * (grip[0] + 1)) / 2, y + (h * (grip[1] + 1)) / 2];

/** The handle at a point. On a small selection handles shrink, so that its middle can still be dragged. */
export function gripAt(editor: Editor, at: Point, touch = false): Grip | undefined {
  const box = selectionBox(editor);
  if (!box) return undefined;
  const fromMiddle = pixelsBetween(editor, at, gripPoint(box, [0, 0]));
  return GRIPS.find((grip) =>
    pixelsBetween(editor, at, gripPoint(box, grip)) < Math.min(touch ? 18 : 8, fromMiddle - 1e-6)
  );
}

/** The user's topmost region at a point. Proposals are out of reach. */
export const regionAt = ({ content, ratio }: Editor, [x, y]: Point): Region | undefined =>
  content.regions.findLast(({ shape }) => coverTest(shape, ratio)(x, y));

function snapped(editor: Editor, at: Point, { free }: Modifiers) {
  const { by, guides } = editor.tools.snap && !free
    ? snap(editor, [at[0]], [at[1]])
    : { by: [0, 0], guides: undefined };
  return { at: settlePoint([at[0] + by[0], at[1] + by[1]]), guides };
}

function beginSelecting(editor: Editor, at: Point, { shift, touch }: Modifiers): Editor {
  const grip = shift ? undefined : gripAt(editor, at, touch);
  const key = regionAt(editor, at)?.key;
  if (!grip && !key) {
    const kept = shift ? editor.selection : [];
    return { ...editor, selection: kept, gesture: { kind: "marquee", from: at, at, kept } };
  }
  let { selection } = editor;
  if (!grip && key) {
    if (shift && selection.includes(key)) return { ...editor, selection: selection.filter((other) => other !== key) };
    if (!selection.includes(key)) selection = shift ? [...selection, key] : [key];
  }
  const box = selectionBox({ ...editor, selection })!;
  return { ...editor, selection, gesture: { kind: "reshape", from: at, grip, box } };
}

export const begin = (tool: Tool, at: Point, modifiers: Modifiers): Input => (editor) => {
  if (tool === "select") return beginSelecting(editor, at, modifiers);
  if (tool === "pan") return { ...editor, gesture: { kind: "pan", held: at } };
  if (tool === "eraser") return drag(at, modifiers)({ ...editor, gesture: { kind: "eraser", at, hit: [] } });
  const start = tool === "rect" ? snapped(editor, at, modifiers).at : settlePoint(at);
  return { ...editor, gesture: { kind: tool, points: [start, start] } };
};

type Reshaping = Gesture & { kind: "reshape" };

function moved(editor: Editor, gesture: Reshaping, at: Point, { shift, free }: Modifiers): Reshaping {
  const [dx, dy] = [at[0] - gesture.from[0], at[1] - gesture.from[1]];
  const level = Math.abs(dx) * editor.ratio > Math.abs(dy);
  const target = shifted(gesture.box, [shift && !level ? 0 : dx, shift && level ? 0 : dy]);
  if (!editor.tools.snap || free) return { ...gesture, target, guides: undefined };
  const [x, y, w, h] = target;
  const { by, guides } = snap(editor, [x, x + w / 2, x + w], [y, y + h / 2, y + h]);
  return { ...gesture, target: shifted(target, by), guides };
}

function resized(editor: Editor, gesture: Reshaping, grip: Grip, at: Point, modifiers: Modifiers): Reshaping {
  const { box, from } = gesture;
  const handle = gripPoint(box, grip);
  const to = snapped(editor, [handle[0] + at[0] - from[0], handle[1] + at[1] - from[1]], modifiers);
  const [[x, w], [y, h]] = ([0, 1] as const).map((axis) => {
    const [low, high] = [box[axis], box[axis] + box[axis + 2]];
    if (grip[axis] === 0 || low === high) return [low, high - low];
    const start = grip[axis] < 0 ? clamp(to.at[axis], 0, high - MIN_SIDE) : low;
    return [start, (grip[axis] > 0 ? Math.max(to.at[axis], low + MIN_SIDE) : high) - start];
  });
  return {
    ...gesture,
    target: [x, y, w, h],
    guides: [grip[0] ? to.guides?.[0] : undefined, grip[1] ? to.guides?.[1] : undefined],
  };
}

/** Every region that the eraser touches on its way, however fast it moves. */
function touchedOnTheWay(editor: Editor, from: Point, to: Point): string[] {
  const steps = Math.ceil(pixelsBetween(editor, from, to) / ERASER_STEP_PIXELS) || 1;
  const way = Array.from({ length: steps + 1 }, (_, i) => [0, 1].map((a) => from[a] + ((to[a] - from[a]) * i) / steps));
  return editor.content.regions.filter(({ shape }) => {
    const [box, covers] = [extent(shape, editor.ratio), coverTest(shape, editor.ratio)];
    return way.some(([x, y]) => inBox(box, x, y) && covers(x, y));
  }).map(({ key }) => key);
}

export const drag = (at: Point, modifiers: Modifiers): Input => (editor) => {
  const { gesture } = editor;
  const next = (fields: Gesture): Editor => ({ ...editor, gesture: fields });
  switch (gesture?.kind) {
    case "rect": {
      const corner = snapped(editor, at, modifiers);
      return next({ ...gesture, points: [gesture.points[0], corner.at], guides: corner.guides });
    }
    case "lasso":
    case "brush": {
      // The last point follows the pointer, and is laid down once it is far enough from the one before.
      const [laid, last] = gesture.points.slice(-2);
      const far = Math.hypot(last[0] - laid[0], last[1] - laid[1]) >= THINNING / editor.view.zoom;
      return next({ ...gesture, points: [...far ? gesture.points : gesture.points.slice(0, -1), settlePoint(at)] });
    }
    case "eraser":
      return next({ ...gesture, at, hit: [...new Set([...gesture.hit, ...touchedOnTheWay(editor, gesture.at, at)])] });
    case "marquee": {
      const band = boxAround([gesture.from, at]);
      const enclosed = editor.content.regions.filter(({ shape }) => {
        const [x, y, w, h] = extent(shape, editor.ratio);
        return inBox(band, clamp(x), clamp(y)) && inBox(band, clamp(x + w), clamp(y + h));
      });
      return {
        ...next({ ...gesture, at }),
        selection: [...new Set([...gesture.kept, ...enclosed.map(({ key }) => key)])],
      };
    }
    case "reshape":
      if (!gesture.target && pixelsBetween(editor, gesture.from, at) < DRAG_PIXELS) return editor;
      return next(
        gesture.grip ? resized(editor, gesture, gesture.grip, at, modifiers) : moved(editor, gesture, at, modifiers),
      );
    default:
      return editor;
  }
};

/** The shape that is being drawn. A brush keeps its width on screen, so it paints finer when zoomed in. */
export function draftOf({ gesture, tools, view }: Editor): Shape | undefined {
  if (gesture?.kind === "rect") return rectBetween(gesture.points[0], gesture.points.at(-1)!);
  if (gesture?.kind === "lasso") return { kind: "poly", rings: [gesture.points] };
  if (gesture?.kind === "brush") {
    return { kind: "stroke", points: gesture.points, width: settle(tools.width / view.zoom) };
  }
}

/** The selected regions where a drag has taken them so far. */
export function carried(editor: Editor): Region[] {
  const { gesture } = editor;
  if (gesture?.kind !== "reshape" || !gesture.target) return [];
  return selected(editor).map((region) => ({ ...region, shape: fit(region.shape, gesture.box, gesture.target!) }));
}

/** A finished draft as it is kept; nothing if it is only a slip of the hand. */
function tidied(draft: Shape, { view, ratio }: Editor): Shape | undefined {
  const tolerance = TOLERANCE / view.zoom;
  if (draft.kind === "rect") return Math.min(draft.rect[2], draft.rect[3]) < MIN_SIDE ? undefined : draft;
  if (draft.kind === "stroke") return { ...draft, points: simplifyLine(draft.points, tolerance, LIMITS.points) };
  const lasso: Shape = { kind: "poly", rings: [simplifyRing(draft.rings[0], tolerance, LIMITS.points)] };
  // The halves of a figure of eight cancel in the shoelace formula, so it is untangled before it is measured.
  const untangled = unite([lasso], ratio);
  return untangled && areaOf(untangled, ratio) >= MIN_LASSO_AREA ? lasso : undefined;
}

export const cancel: Input = (editor) => ({ ...editor, gesture: undefined });

export const finish: Input = (editor) => {
  const { gesture } = editor;
  const draft = draftOf(editor);
  const shape = draft && tidied(draft, editor);
  if (shape) return addRegion(shape)(cancel(editor));
  if (gesture?.kind === "eraser") return removeRegions(gesture.hit)(cancel(editor));
  if (gesture?.kind !== "reshape") return cancel(editor);
  const { target } = gesture;
  return target ? reshape(() => target)(cancel(editor)) : cancel(editor);
};
