/** An error fails on the DSH version asked about. A warning fails only on another version, or only may fail. */
export type Severity = "error" | "warning";

/** One fault of a package, from a static rule or from a step of `--boot`. */
export interface Finding {
  /** The rule's id, or `boot-<step>`. */
  readonly rule: string;
  /** Whether it fails the check. */
  readonly severity: Severity;
  /** The file, from the package's root, with forward slashes. */
  readonly file: string;
  /** The line, from 1. */
  readonly line: number;
  /** The column, from 1. */
  readonly column?: number;
  /** What is wrong and what follows from it. */
  readonly message: string;
  /** How to mend it. */
  readonly fix: string;
  /** The source around the place, ready to print. */
  readonly frame?: string;
  /** The package at fault, as it was given; set when several are checked at once. */
  readonly package?: string;
}
