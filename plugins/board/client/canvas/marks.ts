/** What a gesture, the selection and the keyboard's pen add on top of the drawing. */
import { paintOf } from "../../domain/palette.ts";
import { selectionBox } from "../../domain/editor/arrange.ts";
import { carried, draftOf, gripPoint, GRIPS } from "../../domain/editor/gestures.ts";
import { currentColorId, type Editor, selected } from "../../domain/editor/state.ts";
import { type Box, boxAround, type Point } from "../../domain/shapes/geometry.ts";
import { LOOK } from "../../domain/svg.ts";
import { figureOf } from "../figures.ts";
import type { T } from "../locale.ts";
import { boxOnSheet, inPixels, onSheet, paintArea, paintFill, paintInk, paintOutline, type Sheet } from "./brushes.ts";

/** Where the mouse rests, and the proposal that the list points at. */
export interface Attention {
  readonly pointer?: Point;
  readonly proposal?: string;
}

function line({ pen }: Sheet, from: Point, to: Point): void {
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}

function paintHandles(sheet: Sheet, box: Box): void {
  const { pen } = sheet;
  const [x, y, w, h] = boxOnSheet(sheet, box);
  pen.strokeRect(x, y, w, h);
  pen.fillStyle = sheet.theme.paper;
  for (const grip of GRIPS) {
    if ((grip[0] === 0 && w < 32) || (grip[1] === 0 && h < 32)) continue;
    const [left, top] = onSheet(sheet, gripPoint(box, grip));
    pen.beginPath();
    pen.roundRect(left - 4, top - 4, 8, 8, 2);
    pen.fill();
    pen.stroke();
  }
}

function paintShapes(sheet: Sheet, editor: Editor, attention: Attention, t: T): void {
  const { content, gesture } = editor;
  const lifted = carried(editor);
  const figures = lifted.map((region) => figureOf(region, content, t));
  for (const figure of figures) paintFill(sheet, figure, LOOK.fill);
  paintInk(sheet, figures);
  for (const { shape } of lifted.length ? lifted : selected(editor)) paintOutline(sheet, shape, sheet.theme.accent);
  for (const { key, shape, colorId } of content.proposals) {
    if (key === attention.proposal) paintArea(sheet, shape, paintOf(colorId, content.legend), LOOK.fill / 2);
  }
  const erased = new Set(gesture?.kind === "eraser" ? gesture.hit : []);
  for (const { key, shape } of content.regions) if (erased.has(key)) paintArea(sheet, shape, sheet.theme.paper, 0.7);
  const draft = draftOf(editor);
  if (!draft) return;
  const color = paintOf(currentColorId(editor) ?? "", content.legend);
  paintArea(sheet, draft, color, LOOK.fill, editor.tools.softness);
  if (draft.kind !== "stroke") paintOutline(sheet, draft, color);
}

export function paintMarks(sheet: Sheet, editor: Editor, attention: Attention, t: T): void {
  paintShapes(sheet, editor, attention, t);
  const { pen, theme, size } = sheet;
  const { gesture, cursor, tools } = editor;
  inPixels(sheet);
  pen.strokeStyle = pen.fillStyle = theme.accent;
  pen.lineWidth = 1;
  if (gesture?.kind === "marquee") {
    const band = boxOnSheet(sheet, boxAround([gesture.from, gesture.at]));
    pen.strokeRect(...band);
    pen.globalAlpha = 0.1;
    pen.fillRect(...band);
    pen.globalAlpha = 1;
  }
  const [gx, gy] = (gesture && "guides" in gesture && gesture.guides) || [];
  if (gx !== undefined) line(sheet, onSheet(sheet, [gx, 0]), onSheet(sheet, [gx, 1]));
  if (gy !== undefined) line(sheet, onSheet(sheet, [0, gy]), onSheet(sheet, [1, gy]));
  pen.lineWidth = 1.5;
  const box = (gesture?.kind === "reshape" && gesture.target) || selectionBox(editor);
  if (box) paintHandles(sheet, box);
  if (cursor && !box) {
    const [x, y] = onSheet(sheet, cursor);
    line(sheet, [x - 9, y], [x + 9, y]);
    line(sheet, [x, y - 9], [x, y + 9]);
  }
  if (attention.pointer && tools.tool === "brush") {
    pen.strokeStyle = paintOf(currentColorId(editor) ?? "", editor.content.legend);
    pen.beginPath();
    pen.arc(
      attention.pointer[0] * size[0],
      attention.pointer[1] * size[1],
      (tools.width * Math.min(...size)) / 2,
      0,
      7,
    );
    pen.stroke();
  }
}
