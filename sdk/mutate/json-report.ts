import type { Location, MutantResult, MutantStatus, MutationTestResult } from "mutation-testing-report-schema/api";
import { withLineEndingsOf } from "./edits.ts";
import { checkId, type CheckOutcome, SEPARATOR } from "./gate.ts";
import type { Edit } from "./mutation.ts";
import type { CaseResult } from "./results.ts";
import type { Run } from "./run.ts";
import type { Verdict } from "./verdict.ts";

/** The schema has fewer states than we have verdicts; `statusReason` starts with the verdict. */
const STATUSES: Record<Verdict, MutantStatus> = {
  "killed": "Killed",
  "survived": "Survived",
  "timed out": "Timeout",
  "stale": "CompileError",
  "invalid": "CompileError",
  "crashed": "RuntimeError",
  "red for another reason": "RuntimeError",
  "baseline red": "RuntimeError",
};

function locate(source: string, edit: Edit | undefined): Location {
  const find = edit && "find" in edit ? withLineEndingsOf(source, edit.find) : source;
  const at = source.indexOf(find);
  const position = (offset: number): Location["start"] => {
    const lines = source.slice(0, offset).split("\n");
    return { line: lines.length, column: lines.at(-1)!.length + 1 };
  };
  return at < 0 ? { start: position(0), end: position(0) } : { start: position(at), end: position(at + find.length) };
}

function mutantOf(result: CaseResult, source: string): MutantResult {
  const { id, mutation, verdict, reason, outcomes, ms } = result;
  const edit = mutation?.edits[0];
  const gate = mutation?.killedBy.gate ?? "";
  const ids = (checks: CheckOutcome[]): string[] => checks.map(({ name }) => checkId(gate, name));
  const named = mutation && checkId(gate, mutation.killedBy.check);
  const red = new Set([named!, ...ids(outcomes.filter(({ status }) => status === "failed"))]);
  return {
    id,
    mutatorName: mutation?.origin.kind ?? "unknown",
    description: [mutation?.story, mutation?.origin.link].filter(Boolean).join(" "),
    location: locate(source, edit),
    replacement: edit && ("find" in edit ? edit.replace : "create" in edit ? edit.create : ""),
    status: STATUSES[verdict],
    statusReason: `${verdict}: ${reason}`,
    coveredBy: named ? [named] : [],
    killedBy: verdict === "killed" ? [...red] : [],
    duration: Math.round(ms),
  };
}

/** A run in the standard mutation testing report schema. Its tests are our checks; a mutant shows its first edit. */
export function jsonReport(run: Run): MutationTestResult {
  const files: MutationTestResult["files"] = {};
  for (const result of run.cases) {
    const file = result.mutation?.edits[0].file ?? result.file;
    const language = /\.tsx?$/.test(file) ? "typescript" : file.split(".").at(-1)!;
    files[file] ??= { language, source: run.source(file) ?? "", mutants: [] };
    files[file].mutants.push(mutantOf(result, files[file].source));
  }

  const checks = [
    ...run.gates.flatMap(({ gate, outcomes }) => outcomes.map(({ name }) => ({ gate, check: name }))),
    ...run.cases.flatMap(({ mutation, outcomes }) =>
      mutation ? [mutation.killedBy, ...outcomes.map(({ name }) => ({ ...mutation.killedBy, check: name }))] : []
    ),
  ];
  const testFiles: NonNullable<MutationTestResult["testFiles"]> = {};
  for (const [id, [{ gate, check }]] of Map.groupBy(checks, ({ gate, check }) => checkId(gate, check))) {
    const file = check.includes(SEPARATOR) ? check.split(SEPARATOR)[0] : gate;
    (testFiles[file] ??= { tests: [] }).tests.push({ id, name: check });
  }
  return { schemaVersion: "2", thresholds: { high: 100, low: 100 }, framework: { name: "Tenon" }, files, testFiles };
}
