import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { layout } from "./layout.tsx";
import { addressOf } from "./page.ts";
import type { Entry } from "./search.ts";
import type { Site } from "./site.ts";

function searchEntries({ pages }: Site): Entry[] {
  return pages.filter(({ isSource }) => !isSource).flatMap(({ file, title: page, parts }) =>
    parts.map(({ id, level, title, text }) => ({
      address: addressOf(file) + (level > 1 ? `#${id}` : ""),
      page,
      title,
      text: text.replace(/\s+/g, " "),
    }))
  ).map((entry, id) => ({ ...entry, id }));
}

/** Replaces `outDir` with the site's static files. */
export async function writeSite(site: Site, outDir: string): Promise<void> {
  rmSync(outDir, { recursive: true, force: true });
  const write = (address: string, content: string | Uint8Array): void => {
    mkdirSync(dirname(join(outDir, address)), { recursive: true });
    writeFileSync(join(outDir, address), content);
  };
  for (const page of site.pages) write(addressOf(page.file), layout(page, site.pages));
  for (const image of site.images) write(addressOf(image), readFileSync(join(site.root, image)));
  write("assets/entries.js", `globalThis.searchEntries = ${JSON.stringify(searchEntries(site))};`);
  await build({
    absWorkingDir: join(import.meta.dirname!, "browser"),
    entryPoints: ["./site.ts", "./site.css", "./logo.svg"],
    loader: { ".svg": "copy" },
    outdir: join(outDir, "assets"),
    bundle: true,
    minify: true,
  });
}
