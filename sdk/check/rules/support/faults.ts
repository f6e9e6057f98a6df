import type { Availability } from "../../../contract/entry.ts";
import type { ValuePath } from "../../../manifest/locate.ts";
import type { Fault, Place } from "../../rule.ts";
import type { Subject } from "../../subject.ts";
import type { Trace } from "../../trace/mod.ts";
import type { Reach, Spot } from "../../trace/run.ts";
import { Obj, type Value } from "../../trace/values.ts";
import { has, lacking } from "../../version.ts";

export const BOOT_FAILS = "DSH exits at boot";
export const PAGE_FAILS = 'DSH\'s page stops at "Failed to load plugins"';

/** What a failure at load does to DSH. */
export function outcomeOf({ half }: Trace): string {
  return half === "host" ? BOOT_FAILS : PAGE_FAILS;
}

export function inManifest(...path: ValuePath): Place {
  return { file: "package.json", path };
}

export function placeOf({ source, node }: Spot): Place {
  return { file: source.file, start: node.start, end: node.end };
}

/** Where an object was written, or else the fallback. */
export function placeOfValue(value: Value, fallback: Spot): Place {
  return placeOf(value instanceof Obj && value.spot ? value.spot : fallback);
}

/**
 * The fault of something that throws: an error if every load runs into it, nothing if the code catches it, and
 * otherwise a warning. `certain: false` says that it only may throw.
 */
export function throwsAt(
  trace: Trace,
  seen: Spot & { reach: Reach },
  what: string,
  fix: string,
  { certain = true, at = placeOf(seen) } = {},
): Fault[] {
  if (seen.reach === "caught") return [];
  const fatal = certain && seen.reach === "load";
  const consequence = fatal ? outcomeOf(trace) : certain ? "this throws when it runs" : "this may throw";
  return [{ severity: fatal ? "error" : "warning", at, message: `${what}, so ${consequence}`, fix }];
}

/** The fault of using something that only some versions have: an error if it is fatal on the version asked about. */
export function drift(
  subject: Subject,
  entry: Availability,
  { at, what, consequence, fatal, fix }: { at: Place; what: string; consequence: string; fatal: boolean; fix?: string },
): Fault[] {
  const present = has(entry, subject.version);
  // A package that is no bundle runs on whichever version its user pairs it with.
  if (present && !subject.mountsItself) return [];
  return [{
    severity: fatal && !present ? "error" : "warning",
    at,
    message: `${lacking(entry)} has no ${what}, so there ${consequence}`,
    fix: fix ??
      (entry.instead ? `Test for it, and use ${entry.instead} where it is missing` : "Test for it before using it"),
  }];
}

/** " Did you mean …?" for the one name that differs only by case, separators or a slip of two letters. */
export function suggestion(name: string, known: readonly string[]): string {
  const squash = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  const wanted = squash(name);
  const near = known.find((candidate) => squash(candidate) === wanted) ?? known.find((candidate) => {
    const [short, long] = [squash(candidate), wanted].sort((a, b) => a.length - b.length);
    return short.length > 3 && long.length - short.length <= 2 && long.startsWith(short);
  });
  return near === undefined ? "" : `Did you mean "${near}"? `;
}
