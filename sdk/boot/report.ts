import { stripVTControlCharacters } from "node:util";
import type { Finding } from "../check/finding.ts";
import type { Fault, Step } from "./step.ts";

const MAX_LINES = 24;
const MAX_LINE_LENGTH = 600;

/** Lines that tell an author nothing: frames of DSH and Node, and pnpm's progress. */
const NOISE =
  /^\s*(at (?!.*\.tsx?:\d)|\[cause\]: Error: failed to apply|throw new Error\(`\$\{binName|file:\S+\/@deepseek-ai\/\S+$|\.\.\. \d+ lines matching|Progress: |Node\.js v|dsh web: |[{}\^]*\s*$)/;

/** The first place inside one of the packages that a stack names. */
function placeIn(line: string, names: string[]): Pick<Finding, "file" | "line"> | undefined {
  for (const name of names) {
    const inside =
      line.replaceAll("\\", "/").split(new RegExp(`/(?:node_modules|plugins)/${name.replaceAll(".", "\\.")}/`))[1];
    const [, file, number] = /^([^:?\s]+)(?:\?[^:]*)?:(\d+)/.exec(inside ?? "") ?? [];
    if (file) return { file, line: Number(number) };
  }
}

/** DSH and Node print one error again for each layer that wrapped it; the outermost comes first and says all. */
function withoutEchoes(lines: string[]): string[] {
  return lines.filter((line, index) => {
    const words = /^\s*(?:\[cause\]: )?\w*Error(?: \[\w+\])?: (.+)/.exec(line)?.[1];
    return !words || !lines.slice(Math.max(0, index - MAX_LINES), index).some((earlier) => earlier.includes(words));
  });
}

/** Turns what a step saw into a finding: DSH's words without their noise, placed in the package where possible. */
export function toFinding(
  step: Pick<Step, "id" | "title" | "fix">,
  fault: Fault,
  names: string[],
  scratch: string,
): Finding {
  const lines = stripVTControlCharacters(fault.message).split(/\r?\n/);
  const place = lines.map((line) => placeIn(line, names)).find(Boolean);
  const telling = lines.filter((line) => !NOISE.test(line) || placeIn(line, names))
    .map((line) => line.replaceAll(scratch, "…"));
  const unique = withoutEchoes([...new Set(telling)]).map((line) => line.slice(0, MAX_LINE_LENGTH));
  // A crash comes last, after whatever the plugin chose to print.
  if (unique.length > MAX_LINES) unique.splice(MAX_LINES / 3, unique.length - MAX_LINES, "…");
  return {
    rule: `boot-${step.id}`,
    severity: fault.severity ?? "error",
    ...place ?? { file: "package.json", line: 1 },
    message: `While ${step.title}: ${unique.join("\n")}`,
    fix: fault.fix ?? step.fix,
  };
}
