import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { sdkFolder } from "./resolve.ts";

const GENERATED = /(^|\/)tenon:/;

function within(folder: string, file: string): string | undefined {
  const path = relative(folder, file);
  return path.startsWith("..") || isAbsolute(path) ? undefined : path.replaceAll(sep, "/");
}

function portableName(file: string, pluginFolder: string): string {
  const inSdk = within(sdkFolder(), file);
  const inLibrary = /.*(node_modules\/.*)/.exec(file.replaceAll(sep, "/"))?.[1];
  const inPlugin = within(pluginFolder, file);
  if (inPlugin && !inPlugin.includes("node_modules/")) return inPlugin;
  if (inSdk && !inSdk.includes("node_modules/")) return `node_modules/dsh-tenon/${inSdk}`;
  return inLibrary ?? `outside/${basename(file)}`;
}

/** A source map whose sources are named the same on every machine, and the files that they stand for. */
export function portableMap(text: string, mapFolder: string, pluginFolder: string): { text: string; files: string[] } {
  const map: { sources: string[] } = JSON.parse(text);
  const files: string[] = [];
  map.sources = map.sources.map((source) => {
    if (GENERATED.test(source)) return basename(source);
    const file = resolve(mapFolder, decodeURIComponent(source));
    files.push(file);
    return portableName(file, pluginFolder);
  });
  return { text: JSON.stringify(map), files };
}
