import type { Finding } from "../finding.ts";
import { printable } from "./lines.ts";

/** "1 error", "2 warnings". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** One finding for a terminal. */
export function formatFinding({ rule, severity, file, line, column, message, fix, frame, ...rest }: Finding): string {
  const place = `${rest.package ? `${rest.package}: ` : ""}${file}:${line}${column ? `:${column}` : ""}`;
  const body = [message, frame, `Fix: ${fix}`].filter(Boolean).join("\n").replace(/^/gm, "  ");
  return printable(`${severity} ${rule}  ${place}\n${body}\n`);
}

/** All findings for a terminal, and a last line that counts them. */
export function formatText(findings: readonly Finding[], dshVersion: string): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const total = findings.length === 0
    ? "No findings"
    : `${count(errors, "error")}, ${count(findings.length - errors, "warning")}`;
  return [...findings.map(formatFinding), `${total} for DSH ${dshVersion}`].join("\n");
}
