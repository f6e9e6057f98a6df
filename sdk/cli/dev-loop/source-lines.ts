import { existsSync, readFileSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Turns the places in a plugin's bundles that `text` names, in either half, into places in its source. */
export function atSourceLines(text: string, name: string, outDir: string): string {
  const maps = new Map<string, module.SourceMap>();
  const ownFolder = `${pathToFileURL(outDir).href}/`;
  return text.replace(
    /((?:file|http):\/\/[^\s?]+\.js)(?:\?[^\s:]*)?:(\d+):(\d+)/g,
    (place, url: string, line, column) => {
      const bundle = url.endsWith(`/plugins/${name}/client.js`) ? "client.js" : url.split(ownFolder)[1];
      const file = join(outDir, `${bundle}.map`);
      if (!bundle || !existsSync(file)) return place;
      if (!maps.has(file)) maps.set(file, new module.SourceMap(JSON.parse(readFileSync(file, "utf8"))));
      const origin = maps.get(file)!.findEntry(line - 1, column - 1);
      if (!("originalSource" in origin)) return place;
      return `${origin.originalSource}:${origin.originalLine + 1}:${origin.originalColumn + 1}`;
    },
  );
}
