/**
 * Paints a board at the speed of the screen. Blurring is the dear part, so the soft fills are kept in bitmaps: a frame
 * of a gesture copies one, and a frame of a zoom stretches one until the view comes to rest.
 */
import { dequal } from "dequal/lite";
import { paintOf } from "../../domain/palette.ts";
import type { Editor } from "../../domain/editor/state.ts";
import { type View, WHOLE } from "../../domain/editor/view.ts";
import type { Point } from "../../domain/shapes/geometry.ts";
import { type Figure, LOOK } from "../../domain/svg.ts";
import { figuresOf } from "../figures.ts";
import type { T } from "../locale.ts";
import { boxOnSheet, inPixels, paintFill, paintInk, type Sheet, type Theme } from "./brushes.ts";
import { type Attention, paintMarks } from "./marks.ts";

export interface Scene {
  readonly editor: Editor;
  readonly size: Point;
  readonly density: number;
  readonly theme: Theme;
  readonly backdrop?: HTMLImageElement;
  readonly attention: Attention;
  /** The view changed a moment ago, and will probably change again. */
  readonly isMoving: boolean;
  readonly t: T;
}

const newPen = (): CanvasRenderingContext2D => document.createElement("canvas").getContext("2d")!;

const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((v, i) => v === b[i]);

function wipe({ pen, size, density }: Sheet): void {
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * density)));
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
}

function paintBackdrop(sheet: Sheet, image: HTMLImageElement): void {
  const [x, y, w, h] = boxOnSheet(sheet, [0, 0, 1, 1]);
  const scale = Math.min(w / image.width, h / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  sheet.pen.drawImage(image, x + (w - width) / 2, y + (h - height) / 2, width, height);
}

/** The fills in one view. A region that is added on top costs only itself. */
class Fills {
  readonly #pen = newPen();
  #setting: unknown[] = [];
  #painted: unknown[] = [];

  of(given: Sheet, figures: readonly Figure[]): HTMLCanvasElement {
    const sheet = { ...given, pen: this.#pen };
    const setting = [...sheet.size, sheet.density, sheet.view];
    const looks = figures.map((it) => [it.shape, paintOf(it.colorId, sheet.legend), it.softness, it.proposed]);
    if (!same(setting, this.#setting) || !dequal(this.#painted, looks.slice(0, this.#painted.length))) {
      wipe(sheet);
      this.#painted = [];
    }
    for (const figure of figures.slice(this.#painted.length)) paintFill(sheet, figure);
    this.#setting = setting;
    this.#painted = looks;
    return this.#pen.canvas;
  }
}

export function createPainter(canvas: HTMLCanvasElement): (scene: Scene) => void {
  const [screen, still] = [canvas.getContext("2d")!, newPen()];
  const [whole, zoomed] = [new Fills(), new Fills()];
  let stillOf: unknown[] = [];

  function paintDrawing(sheet: Sheet, { editor, backdrop, isMoving, t }: Scene, lifted: readonly string[]): void {
    const regions = editor.content.regions.filter(({ key }) => !lifted.includes(key));
    const figures = figuresOf({ ...editor.content, regions }, t);
    const shown: View = isMoving || sheet.view.zoom === 1 ? WHOLE : sheet.view;
    const fills = (shown === WHOLE ? whole : zoomed).of({ ...sheet, view: shown }, figures);
    wipe(sheet);
    inPixels(sheet);
    if (backdrop) paintBackdrop(sheet, backdrop);
    sheet.pen.globalAlpha = LOOK.fill;
    sheet.pen.drawImage(fills, ...boxOnSheet(shown === WHOLE ? sheet : { ...sheet, view: WHOLE }, [0, 0, 1, 1]));
    sheet.pen.globalAlpha = 1;
    paintInk(sheet, figures);
  }

  return (scene) => {
    const { editor, size, density, theme, backdrop, t } = scene;
    const { content, view, ratio, gesture, selection } = editor;
    const sheet: Sheet = { pen: screen, size, density, ratio, view, legend: content.legend, theme };
    const isLifting = gesture?.kind === "reshape" && gesture.target !== undefined;
    if (scene.isMoving) paintDrawing(sheet, scene, isLifting ? selection : []);
    else {
      const { legend, regions, proposals, sent } = content;
      const subject = [legend, regions, proposals, sent, view, isLifting, ...size, density, theme, backdrop, t];
      if (!same(subject, stillOf)) paintDrawing({ ...sheet, pen: still }, scene, isLifting ? selection : []);
      stillOf = subject;
      wipe(sheet);
      screen.drawImage(still.canvas, 0, 0);
    }
    paintMarks(sheet, editor, scene.attention, t);
  };
}
