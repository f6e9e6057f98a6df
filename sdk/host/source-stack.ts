import { readFileSync } from "node:fs";
import module from "node:module";
import { messageOf } from "../runtime/lifetime.ts";

/** An error's stack with the bundle's places turned into source lines. Node's own switch for this is process-wide. */
export function sourceStack(error: unknown, bundleUrl: string): string {
  try {
    const { stack } = error as Error;
    if (!stack?.includes(bundleUrl)) return stack ?? messageOf(error);
    const map = new module.SourceMap(JSON.parse(readFileSync(new URL(`${bundleUrl.split("?")[0]}.map`), "utf8")));
    return stack.replace(/(file:\S+):(\d+):(\d+)/g, (place, url, line, column) => {
      const origin: Partial<module.SourceMapping> = url === bundleUrl ? map.findEntry(line - 1, column - 1) : {};
      return origin.originalSource
        ? `${origin.originalSource}:${Number(origin.originalLine) + 1}:${Number(origin.originalColumn) + 1}`
        : place;
    });
  } catch {
    return messageOf(error);
  }
}
