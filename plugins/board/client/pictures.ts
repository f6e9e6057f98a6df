/** The backdrop on its way to and from the host, and the drawing on its way to a file. */
import { resultOf } from "dsh-tenon/client";
import { nameOf } from "../domain/content.ts";
import { setBackdrop } from "../domain/editor/edits.ts";
import { toSvg } from "../domain/svg.ts";
import type { Board } from "./board.ts";
import { figuresOf } from "./figures.ts";
import { numbering } from "./locale.ts";

const MAX_PICTURE_MB = 30;
const MAX_PICTURE_SIDE = 2048;

async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

function redrawn(image: HTMLImageElement | ImageBitmap, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Stores a picture as the board's backdrop. It is drawn afresh, which bounds its size and sheds its metadata. */
export function takePicture(board: Board, file: File): void {
  const { api, t } = board.desk.page;
  board.attempt(async () => {
    const bitmap = file.size <= MAX_PICTURE_MB * 2 ** 20 && await createImageBitmap(file).catch(() => undefined);
    if (!bitmap) return board.say(t("badPicture", { limit: MAX_PICTURE_MB }), true);
    const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(bitmap.width, bitmap.height));
    const url = redrawn(bitmap, scale).toDataURL("image/webp", 0.85);
    board.run(setBackdrop((await resultOf(api.pictures.$post({ json: { url } }))).id));
  });
}

export async function loadPicture(board: Board, id: string): Promise<HTMLImageElement> {
  return await imageAt((await resultOf(board.desk.page.api.pictures[":id"].$get({ param: { id } }))).url);
}

export async function exportBoard(board: Board, format: "svg" | "png"): Promise<void> {
  const { t } = board.desk.page;
  const { content, ratio } = board.editor;
  const title = board.brief.task || t("board");
  const svg = toSvg({
    title,
    ratio,
    legend: content.legend.map((color) => ({ ...color, name: nameOf(color, content.legend, numbering(t)) })),
    figures: figuresOf(content, t),
    backdrop: content.backdrop && (await loadPicture(board, content.backdrop)).src,
  });
  const url = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  const link = document.createElement("a");
  link.href = format === "svg" ? url : redrawn(await imageAt(url), 1.5).toDataURL();
  link.download = `${title}.${format}`;
  link.click();
}
