import { toHtml } from "../domain/export/html.ts";
import { toOutline } from "../domain/export/outline.ts";
import { toSvg } from "../domain/export/svg.ts";
import { oneLine } from "../domain/text.ts";
import type { Tab } from "./tab-context.ts";

export const FORMATS = ["svg", "png", "html", "md"] as const;

/** What the canvases of Chromium and Firefox can hold. */
const CANVAS_LIMIT = { side: 32_000, area: 100e6 };
const LEAST_SCALE = 0.6;

export async function outlineOf({ map, t }: Tab): Promise<string> {
  const modules = await map.remote.modules();
  return toOutline(map.state.tree, t, modules);
}

const svgOf = ({ explorer, map, t }: Tab): Blob =>
  new Blob([toSvg(map.state.tree, t, explorer.viewport.state.layout)], { type: "image/svg+xml" });

async function pngOf(tab: Tab): Promise<Blob> {
  const { width, height } = tab.explorer.viewport.state.layout;
  const scale = Math.min(
    2,
    CANVAS_LIMIT.side / Math.max(width, height),
    Math.sqrt(CANVAS_LIMIT.area / (width * height)),
  );
  if (scale < LEAST_SCALE) throw new RangeError(tab.t("export.tooLarge"));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(tab)) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Saves the map as a file. The two pictures show it as it is folded now; the page and the outline have every turn. */
export async function download(tab: Tab, format: typeof FORMATS[number]): Promise<void> {
  const { tree } = tab.map.state;
  const blob = await {
    svg: () => svgOf(tab),
    png: () => pngOf(tab),
    html: () => new Blob([toHtml(tree, tab.t)], { type: "text/html" }),
    md: async () => new Blob([await outlineOf(tab)], { type: "text/markdown" }),
  }[format]();
  const name = ["mindmap", ...oneLine(tree.title, 40).match(/[\p{L}\p{N}]+/gu) ?? []].join("-");
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: `${name}.${format}`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
