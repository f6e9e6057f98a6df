import { join } from "node:path";
import ts from "typescript";
import { readText } from "../support/files.ts";

/** The repository's `deno.json` as the `compilerOptions` of a `tsconfig.json`. */
export function compilerOptionsOf(root: string): Record<string, unknown> {
  const { compilerOptions, imports } = JSON.parse(readText(root, "deno.json"));
  const local = Object.entries<string>(imports).filter(([, target]) => target.startsWith("."));
  return {
    ...compilerOptions,
    lib: compilerOptions.lib.filter((name: string) => !name.startsWith("deno.")),
    paths: Object.fromEntries(local.map(([name, target]) => [name, [join(root, target)]])),
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
    target: "esnext",
    module: "preserve",
    strict: true,
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
  };
}

export const AMBIENT_TYPES = "gates/compiler/ambient.d.ts";

/** Parsing the libraries' types is most of a small program's time, so it is done once for all programs. */
const parsed = new Map<string, ts.SourceFile>();

/** A program of `files`, which are read from `root` unless `texts` holds them. */
export function programOf(root: string, files: readonly string[], texts: Record<string, string> = {}): ts.Program {
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptionsOf(root), root);
  const absolute = (file: string): string => join(root, file).replaceAll("\\", "/");
  const virtual = new Map(Object.entries(texts).map(([file, text]) => [absolute(file), text]));
  const host: ts.CompilerHost = {
    ...ts.createCompilerHost(options),
    getCurrentDirectory: () => root,
    directoryExists: undefined,
    fileExists: (path) => virtual.has(path) || ts.sys.fileExists(path),
    getSourceFile(path, version) {
      const known = parsed.get(path);
      if (known && path.includes("/node_modules/")) return known;
      const text = virtual.get(path) ?? ts.sys.readFile(path);
      if (text === undefined) return undefined;
      if (known?.text !== text) parsed.set(path, ts.createSourceFile(path, text, version, true));
      return parsed.get(path);
    },
  };
  return ts.createProgram([...files, AMBIENT_TYPES].map(absolute), options, host);
}
