// @ts-types="@types/semver/functions/gte.js"
import gte from "semver/functions/gte.js";
import type { Availability } from "../contract/entry.ts";

/** Whether a DSH version has something. */
export function has({ since, until }: Availability, version: string): boolean {
  return (!since || gte(version, since)) && (!until || !gte(version, until));
}

/** Whether only some versions have it. */
export function drifts(entry: Availability | undefined): entry is Availability {
  return Boolean(entry?.since ?? entry?.until);
}

/** The versions that lack it, for a message: "DSH before 0.1.2", "DSH from 0.1.7". */
export function lacking({ since, until }: Availability): string {
  return `DSH ${[since && `before ${since}`, until && `from ${until}`].filter(Boolean).join(" and ")}`;
}

/** An entry of one of the contract's tables, by a name from a plugin. */
export function entryOf<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
