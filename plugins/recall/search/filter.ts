import { USER } from "../domain/layout.ts";
import { inPeriod } from "../domain/ranking.ts";
import type { Period } from "../domain/periods.ts";
import type { Row } from "./tables.ts";

/** Which entries a search may return. Each arm applies it before it cuts its list. */
export interface Filter {
  handoff?: boolean;
  /** This workspace, and the user's rules. */
  workspace?: string;
  exceptFile?: string;
  period?: Period;
}

export type Filtered = Pick<Row, "workspace" | "file" | "kind" | "date">;

export function passes({ handoff, workspace, exceptFile, period }: Filter, row: Filtered): boolean {
  return (!handoff || row.kind === "plan" || row.kind === "ledger") &&
    (workspace === undefined || row.workspace === workspace || row.workspace === USER) &&
    row.file !== exceptFile && (!period || inPeriod(row.date, period));
}

/** The same test as conditions on `entries`, each beginning with AND, and their values. */
export function conditionsOf({ handoff, workspace, exceptFile, period }: Filter): { sql: string; values: string[] } {
  const conditions: [string, ...string[]][] = [];
  if (handoff) conditions.push(["kind IN ('plan', 'ledger')"]);
  if (workspace !== undefined) conditions.push(["workspace IN (?, ?)", workspace, USER]);
  if (exceptFile !== undefined) conditions.push(["file <> ?", exceptFile]);
  if (period) conditions.push(["date BETWEEN ? AND ?", period.from, period.to]);
  return {
    sql: conditions.map(([sql]) => ` AND ${sql}`).join(""),
    values: conditions.flatMap(([, ...values]) => values),
  };
}
