import type { GateRequest } from "dsh-tenon/mutate";
import { probe } from "./support/deno.ts";
import { isTestFile, readText } from "./support/files.ts";
import { gateOfChecks, problemsAt } from "./support/problems.ts";
import { fixedColours, withoutComments } from "./theme/colours.ts";

/** The styles and views of the SDK, its templates and the plugins. */
function interfaceFiles({ root, files }: GateRequest): { file: string; text: string }[] {
  return files
    .filter((file) => /^(sdk|plugins)\/(.*\/)?client\/.*\.(css|tsx?)$/.test(file) && !isTestFile(file))
    .filter((file) => !file.includes(".bench."))
    .map((file) => ({ file, text: withoutComments(readText(root, file)) }));
}

export const theme = gateOfChecks("theme", "Views take their colours from tokens that DSH really defines", {
  async "real-tokens"(request) {
    const tokens = new Set(await probe<string[]>("theme-tokens", request));
    const sources = interfaceFiles(request);
    const own = new Set(sources.flatMap(({ text }) => text.match(/(?<!var\(\s*)--(?!dsw-)[\w-]+(?=["':])/g) ?? []));
    return sources.flatMap(({ file, text }) =>
      problemsAt(
        file,
        text,
        /--dsw-[\w-]*\w(?![\w$*-])|(?<=var\(\s*)--[\w-]*\w(?=\s*\))/g,
        ([name]) =>
          !tokens.has(name) && !own.has(name) && `uses ${name}, which neither DSH's theme nor our styles define`,
      )
    );
  },

  // Colours that are data, such as those a user paints with, stand in a file named palette.
  "no-fixed-colours": (request) =>
    interfaceFiles(request).filter(({ file }) => !/\/palette\.\w+$/.test(file))
      .flatMap(({ file, text }) => fixedColours(file, text)),
});
