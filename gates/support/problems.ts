import type { CheckOutcome, Gate, GateRequest } from "dsh-tenon/mutate";
import { lineAt } from "./files.ts";

/** One fault that a static gate found. */
export interface Problem {
  file: string;
  line?: number;
  message: string;
}

/** A check that is green when it has no problems. */
export function outcomeOf(name: string, problems: readonly Problem[]): CheckOutcome {
  if (problems.length === 0) return { name, status: "passed" };
  const lines = problems.map(({ file, line, message }) => `${line ? `${file}:${line}` : file} ${message}`);
  return { name, status: "failed", message: lines.join("\n") };
}

/** A problem for each match of `pattern` that `explain` has words for. */
export function problemsAt(
  file: string,
  text: string,
  pattern: RegExp,
  explain: (match: RegExpExecArray) => string | false | undefined,
): Problem[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const message = explain(match);
    return message ? [{ file, line: lineAt(text, match.index), message }] : [];
  });
}

/** A gate with a fixed list of named checks, each of which a mutation case must turn red. */
export function gateOfChecks(
  name: string,
  description: string,
  checks: Record<string, (request: GateRequest) => Problem[] | Promise<Problem[]>>,
): Gate {
  return {
    name,
    description,
    proof: "each check",
    async run(request) {
      const outcomes: CheckOutcome[] = [];
      for (const [check, find] of Object.entries(checks)) {
        if ((request.check ?? check) === check) outcomes.push(outcomeOf(check, await find(request)));
      }
      return outcomes;
    },
  };
}

/** `sdk/host`, `plugins/board`, `gates`; `.` for a file that lies in no such folder. */
function areaOf(file: string): string {
  return /^((?:sdk|plugins)\/[^/]+|[^/]+)\//.exec(file)?.[1] ?? ".";
}

/** A gate that runs one tool. Its checks are the areas of the repository, so that a case need only run its own. */
export function gateOfTool({ name, description, select, run }: {
  name: string;
  description: string;
  select(files: readonly string[]): string[];
  run(files: string[], request: GateRequest): Promise<Problem[]>;
}): Gate {
  return {
    name,
    description,
    proof: "whole gate",
    async run(request) {
      const files = select(request.files).filter((file) => (request.check ?? areaOf(file)) === areaOf(file));
      const problems = files.length > 0 ? await run(files, request) : [];
      const areas = new Set([...files, ...problems.map(({ file }) => file)].map(areaOf));
      return [...areas].map((area) => outcomeOf(area, problems.filter(({ file }) => areaOf(file) === area)));
    },
  };
}
