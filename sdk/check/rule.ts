import type { ValuePath } from "../manifest/locate.ts";
import type { Severity } from "./finding.ts";
import type { Subject } from "./subject.ts";

/** A place in a file: a stretch of its text, or a value in it if it is JSON or YAML. */
export interface Place {
  /** The file, from the package's root. */
  readonly file: string;
  /** The offset of the first character. */
  readonly start?: number;
  /** The offset after the last. */
  readonly end?: number;
  /** The keys that lead to the value. */
  readonly path?: ValuePath;
}

/** A mechanical mend, for `--fix`: a value to set in `package.json`, or a stretch of a file to replace. */
export type Mend =
  | { readonly path: ValuePath; readonly value: unknown }
  | { readonly file: string; readonly start: number; readonly end: number; readonly text: string };

/** What a rule reports. */
export interface Fault {
  /** Whether it fails the check. */
  readonly severity: Severity;
  /** Where it is. */
  readonly at: Place;
  /** What is wrong and what follows from it. */
  readonly message: string;
  /** How to mend it. */
  readonly fix: string;
  /** The mend, where it needs no judgement. */
  readonly mend?: Mend;
}

/** What the docs say of a rule. */
export interface RuleDoc {
  /** The id that its findings carry. */
  readonly id: string;
  /** What it asks for, in one line. */
  readonly summary: string;
  /** Why, in Markdown. */
  readonly doc: string;
  /** Code that breaks the rule, by file name. */
  readonly bad: Readonly<Record<string, string>>;
  /** What stands in its place in a healthy plugin. */
  readonly good: Readonly<Record<string, string>>;
}

/** One kind of fault. */
export interface Rule extends RuleDoc {
  /** Finds its faults in a package. */
  check(subject: Subject): Iterable<Fault>;
}
