import { posix } from "node:path";
import { addressOf, isImage, type Page } from "./page.ts";
import { render, type Rendered } from "./render.ts";

export type RenderedPage = Page & Rendered & { title: string };

/** A link that leads nowhere. */
export interface BrokenLink {
  file: string;
  message: string;
}

/** The way from one address of the site to another. All links are relative, so the site works from any folder. */
export function relativeLink(from: string, to: string): string {
  return encodeURI(posix.relative(`/${posix.dirname(from)}`, `/${to}`));
}

/** Renders the pages and all that they link to, which `find` makes into pages too, and checks every link. */
export function linkPages(
  start: readonly Page[],
  { files, find }: { files: readonly string[]; find(path: string): Page | undefined },
): { pages: RenderedPage[]; images: Set<string>; broken: BrokenLink[] } {
  const queue = new Map(start.map((page) => [page.file, page]));
  const rendered = new Map<string, RenderedPage>();
  const images = new Set<string>();
  const links: { file: string; written: string; target: string; anchor?: string }[] = [];

  for (const page of queue.values()) {
    const content = render(page.markdown, (encoded) => {
      if (/^[a-z]+:/i.test(encoded)) return encoded;
      const written = decodeURIComponent(encoded);
      const [path, anchor] = written.split("#");
      const named = path ? posix.join(posix.dirname(page.file), path).replace(/\/$/, "") : page.file;
      const target = queue.has(`${named}/README.md`) ? `${named}/README.md` : named;
      if (isImage(target) && files.includes(target)) images.add(target);
      else {
        links.push({ file: page.file, written, target, anchor });
        const found = queue.get(target) ?? find(target);
        if (found) queue.set(target, found);
      }
      return relativeLink(addressOf(page.file), addressOf(target)) + (anchor ? `#${encodeURI(anchor)}` : "");
    });
    rendered.set(page.file, { ...page, ...content, title: content.parts[0]?.title ?? page.file });
  }

  const broken = links.flatMap(({ file, written, target, anchor }) => {
    const page = rendered.get(target);
    if (page && (!anchor || page.parts.some(({ id }) => id === anchor))) return [];
    return [{ file, message: `links to "${written}", but there is no such ${page ? "heading" : "file"}` }];
  });
  return { pages: [...rendered.values()], images, broken };
}
