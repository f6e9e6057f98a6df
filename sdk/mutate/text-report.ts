import { checkId } from "./gate.ts";
import { type CaseResult, type GateResult, type Results, tally } from "./results.ts";

const SLOWEST_SHOWN = 8;
const REASON_LINES = 40;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const sum = (items: readonly { ms: number }[]): number => items.reduce((total, { ms }) => total + ms, 0);

function indented(text = ""): string {
  const lines = text.trimEnd().split("\n");
  const rest = lines.length > REASON_LINES ? [`… and ${lines.length - REASON_LINES} more lines`] : [];
  return [...lines.slice(0, REASON_LINES), ...rest].map((line) => `    ${line}`).join("\n");
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines, ""] : [];
}

/** One line of progress for a gate's run. */
export function gateLine({ gate, part, outcomes, ms }: GateResult): string {
  const mark = outcomes.every(({ status }) => status === "passed") ? "ok" : "FAILED";
  return `${mark} ${part ? checkId(gate, part) : gate} (${seconds(ms)})`;
}

/** One line of progress for a case. */
export function caseLine({ id, verdict, ms }: CaseResult): string {
  return `${verdict === "killed" ? verdict : verdict.toUpperCase()} ${id} (${seconds(ms)})`;
}

function times({ gates, cases }: Results): string[] {
  const runs = Map.groupBy(gates, ({ gate }) => gate);
  const kills = Map.groupBy(cases, ({ mutation }) => mutation?.killedBy.gate ?? "none");
  const rows = [...new Set([...runs.keys(), ...kills.keys()])].sort().map((gate) => {
    const [own, mutants] = [runs.get(gate) ?? [], kills.get(gate) ?? []];
    return [
      gate,
      own.flatMap(({ outcomes }) => outcomes).length,
      seconds(sum(own)),
      mutants.length,
      seconds(sum(mutants)),
    ];
  });
  const table = [["gate", "checks", "time", "cases", "time"], ...rows]
    .map(([gate, ...cells]) =>
      `  ${String(gate).padEnd(12)}${cells.map((cell) => String(cell).padStart(10)).join("")}`
    );
  const slowest = (items: { name: string; ms: number }[]): string[] =>
    items.length <= SLOWEST_SHOWN ? [] : items.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN)
      .map(({ name, ms }) => `  ${seconds(ms).padStart(8)}  ${name}`);
  return [
    ...section("Time, summed over the workers", rows.length > 1 ? table : []),
    ...section("Slowest test files", slowest(gates.flatMap(({ part, ms }) => part ? [{ name: part, ms }] : []))),
    ...section("Slowest cases", slowest(cases.map(({ id, ms }) => ({ name: id, ms })))),
  ];
}

/** A run for the terminal: its times, then each failure with its cause, and last `N passed, N failed`. */
export function textReport(results: Results): string {
  const { gates, cases, proofs } = results;
  const red = gates.flatMap(({ gate, outcomes }) =>
    outcomes.filter(({ status }) => status !== "passed")
      .map(({ name, status, message }) => `  ${checkId(gate, name)}: ${status}\n${indented(message)}`)
  );
  const alive = cases.filter(({ verdict }) => verdict !== "killed")
    .map(({ file, verdict, reason }) => `  ${file}: ${verdict}\n${indented(reason)}`);
  const unproven = proofs.filter(({ cases }) => cases.length === 0)
    .map(({ gate, check }) => `  ${checkId(gate, check ?? "(the whole gate)")}`);
  const neverRed = proofs.flatMap((proof) => proof.neverRed).length;
  const { passed, failed } = tally(results);
  return [
    ...times(results),
    ...(neverRed > 0 ? [`Single tests never seen red: ${neverRed} (the HTML report lists them)`, ""] : []),
    ...section("Checks that failed", red),
    ...section("Cases that failed", alive),
    ...section("Checks that no case turns red", unproven),
    `${passed} passed, ${failed} failed`,
  ].join("\n");
}
