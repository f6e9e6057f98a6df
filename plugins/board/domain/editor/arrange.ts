/** Edits of the user's regions, most of them of the selection. */
import { idSource, newKey, type Region } from "../content.ts";
import { subtract, unite } from "../shapes/booleans.ts";
import {
  type Box,
  boxesMeet,
  clamp,
  extent,
  fit,
  frame,
  joinBoxes,
  type Point,
  type Shape,
} from "../shapes/geometry.ts";
import { commit, currentColorId, type Editor, type Input, select, selected } from "./state.ts";

export const MIN_SIDE = 0.006;
const DUPLICATE_OFFSET = 0.02;

const withRegions = (editor: Editor, regions: readonly Region[], group?: string): Editor =>
  commit(editor, { ...editor.content, regions }, group);

const freeIds = ({ content }: Editor): () => string =>
  idSource("r", [...content.regions, ...content.proposals], content.regions.length + 1);

export const selectionBox = (editor: Editor): Box | undefined =>
  editor.selection.length ? joinBoxes(selected(editor).map(({ shape }) => frame(shape))) : undefined;

export const addRegion = (shape: Shape): Input => (editor) => {
  const colorId = currentColorId(editor);
  if (colorId === undefined) return editor;
  const { softness } = editor.tools;
  const region = { key: newKey(), id: freeIds(editor)(), colorId, shape, softness, label: "", note: "", proposedIn: 0 };
  return withRegions(editor, [...editor.content.regions, region]);
};

export const removeRegions = (keys: readonly string[]): Input => (editor) =>
  withRegions(editor, editor.content.regions.filter(({ key }) => !keys.includes(key)));

export const removeSelected: Input = (editor) => removeRegions(editor.selection)(editor);

function mapSelected(editor: Editor, change: (region: Region) => Region, group?: string): Editor {
  const keys = new Set(editor.selection);
  const regions = editor.content.regions.map((region) => keys.has(region.key) ? change(region) : region);
  return withRegions(editor, regions, group && `${group} of ${editor.selection}`);
}

export const changeSelected = (fields: Partial<Pick<Region, "colorId" | "label" | "softness">>): Input => (editor) =>
  mapSelected(editor, (region) => ({ ...region, ...fields }), "colorId" in fields ? undefined : Object.keys(fields)[0]);

/** Moves and stretches the selection so that its box becomes `target(box)`. */
export const reshape = (target: (box: Box) => Box, group?: string): Input => (editor) => {
  const box = selectionBox(editor);
  if (!box) return editor;
  return mapSelected(editor, (region) => ({ ...region, shape: fit(region.shape, box, target(box)) }), group);
};

/** A box moved as far as the board allows. */
export const shifted = ([x, y, w, h]: Box, [dx, dy]: Point): Box => [
  clamp(x + dx, 0, 1 - w),
  clamp(y + dy, 0, 1 - h),
  w,
  h,
];

export const nudge = (by: Point): Input => reshape((box) => shifted(box, by), "place");

export const stretch = ([dw, dh]: Point): Input =>
  reshape(([x, y, w, h]) => [x, y, w && clamp(w + dw, MIN_SIDE, 1 - x), h && clamp(h + dh, MIN_SIDE, 1 - y)], "size");

export const duplicate: Input = (editor) => {
  const box = selectionBox(editor);
  if (!box) return editor;
  const away = (axis: 0 | 1): number => (box[axis] + box[axis + 2] + DUPLICATE_OFFSET > 1 ? -1 : 1) * DUPLICATE_OFFSET;
  const nextId = freeIds(editor);
  const copies = selected(editor).map((region) => ({
    ...region,
    key: newKey(),
    id: nextId(),
    shape: fit(region.shape, box, shifted(box, [away(0), away(1)])),
  }));
  const next = withRegions(editor, [...editor.content.regions, ...copies]);
  return next.content === editor.content ? next : select(copies.map(({ key }) => key))(next);
};

/** Takes the selection past the next region that it overlaps, or all the way. */
export const restack = (direction: "up" | "down", allTheWay = false): Input => (editor) => {
  const box = selectionBox(editor);
  if (!box) return editor;
  const upwards = (regions: readonly Region[]) => direction === "up" ? regions : regions.toReversed();
  const stack = upwards(editor.content.regions);
  const moves = ({ key }: Region): boolean => editor.selection.includes(key);
  const start = stack.findIndex(moves);
  const next = stack.findIndex((region, i) =>
    i > start && !moves(region) && boxesMeet(extent(region.shape, editor.ratio), box)
  );
  const end = allTheWay || next < 0 ? stack.length : next + 1;
  const passed = stack.slice(0, end);
  return withRegions(
    editor,
    upwards([...passed.filter((each) => !moves(each)), ...passed.filter(moves), ...stack.slice(end)]),
  );
};

/** Joins the selection into one region, with the colour and label of the lowest and the place of the highest. */
export const uniteSelected: Input = (editor) => {
  const parts = selected(editor);
  const shape = parts.length > 1 && unite(parts.map((part) => part.shape), editor.ratio);
  if (!shape) return editor;
  const regions = editor.content.regions.flatMap((region) =>
    region === parts.at(-1) ? { ...parts[0], shape } : parts.includes(region) ? [] : region
  );
  return withRegions(editor, regions);
};

/** Cuts the upper selected regions out of the lowest; one region alone is cut out of all that lies beneath it. */
export const subtractSelected: Input = (editor) => {
  const { regions } = editor.content;
  const parts = selected(editor);
  if (parts.length === 0) return editor;
  const cutters = parts.length > 1 ? parts.slice(1) : parts;
  const targets = parts.length > 1 ? [parts[0]] : regions.slice(0, regions.indexOf(parts[0]));
  const left = new Map(targets.map((target) => [
    target,
    subtract(target.shape, cutters.map(({ shape }) => shape), editor.ratio),
  ]));
  if (targets.every((target) => left.get(target) === target.shape)) {
    return { ...editor, remark: { why: "nothingToCut" } };
  }
  return withRegions(
    editor,
    regions.flatMap((region) => {
      const shape = left.has(region) ? left.get(region) : region.shape;
      return !shape || cutters.includes(region) ? [] : shape === region.shape ? region : { ...region, shape };
    }),
  );
};
