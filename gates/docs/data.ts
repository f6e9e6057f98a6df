import type { GateRequest } from "dsh-tenon/mutate";
import { transformSync } from "esbuild";
import { parse as parseYaml } from "yaml";
import type { Problem } from "../support/problems.ts";
import { samplesOf } from "./samples.ts";

function parseCss(text: string): void {
  const [warning] = transformSync(text, { loader: "css" }).warnings;
  if (warning) throw new SyntaxError(warning.text);
}

const PARSERS: Record<string, (text: string) => unknown> = {
  json: JSON.parse,
  jsonc: (text) => transformSync(`(${text}\n)`),
  jsonl: (text) => text.trim().split("\n").map((line) => JSON.parse(line)),
  // `!!js` is DSH's own tag, which gives a warning only.
  yaml: (text) => parseYaml(text, { logLevel: "error" }),
  js: (text) => transformSync(text),
  css: parseCss,
};

/** Prose, or checked elsewhere. */
const OTHERS = ["ts", "tsx", "sh", "text", "md", "markdown"];

/** Parses the samples that are data, and refuses a language that no check reads. */
export function brokenData(request: GateRequest): Problem[] {
  return samplesOf(request).filter(({ language }) => !OTHERS.includes(language)).flatMap(
    ({ file, line, language, text }) => {
      if (!Object.hasOwn(PARSERS, language)) {
        const known = [...OTHERS, ...Object.keys(PARSERS)].join(", ");
        return [{ file, line, message: `has a sample in "${language}", which no check reads: use one of ${known}` }];
      }
      try {
        PARSERS[language](text);
        return [];
      } catch (error) {
        return [{ file, line, message: String(error) }];
      }
    },
  );
}
