import * as contract from "dsh-tenon/contract";
import type { Availability, ServiceEntry, SlotEntry } from "dsh-tenon/contract";
// @ts-types="@types/semver"
import semver from "semver";
import type { Page } from "../page.ts";
import { blocks, code, plain, table } from "./markdown.ts";

type Rows<Entry = contract.PropEntry> = Readonly<Record<string, Entry>>;

const sorted = <Entry>(rows: Rows<Entry>): [string, Entry][] =>
  Object.entries(rows).sort(([a], [b]) => a.localeCompare(b));

function versionsOf({ since, until }: Availability): string {
  return [since && `from ${since}`, until && `before ${until}`].filter(Boolean).join(", ") || "all";
}

/** A table of names, with the columns that every row of the contract has after its own. */
function rowsTable<Entry extends Availability>(
  rows: Rows<Entry>,
  heads: string[],
  cells: (entry: Entry) => string[] = () => [],
): string {
  return table(
    [...heads, "Versions", "Elsewhere use"],
    sorted(rows).map(([name, entry]) => [code(name), ...cells(entry), versionsOf(entry), plain(entry.instead ?? "")]),
  );
}

/** Services, with a row of its own for each member that only some versions have. */
function withMembers(services: Rows<ServiceEntry>): Rows<ServiceEntry> {
  return Object.fromEntries(
    Object.entries(services).flatMap(([name, service]) => [
      [name, service],
      ...Object.entries(service.members ?? {}).map(([member, entry]) => [`${name}.${member}`, entry]),
    ]),
  );
}

const hostServices = withMembers(contract.hostServices);
const clientServices = withMembers(contract.clientServices);
const slots: Rows<SlotEntry> = contract.slots;

function changes(): string {
  const tables: Record<string, Rows> = {
    "host service": hostServices,
    "page service": clientServices,
    "host event": contract.hostEvents,
    "page event": contract.clientEvents,
    "slot": slots,
    "prop": { ...contract.rootProps, ...contract.sessionProps },
    "module": contract.browserModules,
  };
  const all = Object.entries(tables).flatMap(([kind, rows]) =>
    sorted(rows).map(([name, entry]) => ({ ...entry, label: `${kind} ${code(name)}` }))
  );
  const versions = new Set(
    all.flatMap(({ since, until }) => [since, until]).filter((version) => version !== undefined),
  );
  const at = (bound: "since" | "until", version: string): string =>
    all.filter((entry) => entry[bound] === version).map(({ label }) => label).join(", ");
  return table(
    ["Version", "New", "Gone"],
    [...versions].sort(semver.compare).map((version) => [version, at("since", version), at("until", version)]),
  );
}

/** The contract table, by name and by DSH version. */
export function contractPage(): Page {
  const mounted = ({ mounted }: ServiceEntry): string[] => [mounted === false ? "not mounted" : ""];
  const chained = ({ chained }: contract.EventEntry): string[] => [chained ? "chain" : "notice"];
  const slotCells = ({ kind, scope, props }: SlotEntry): string[] => [
    kind,
    scope,
    sorted(props).map(([name, prop]) => code(name) + (prop.since || prop.until ? ` (${versionsOf(prop)})` : "")).join(
      ", ",
    ),
  ];
  return {
    file: "docs/reference/contract.md",
    section: "Reference",
    markdown: blocks(
      "# DSH by version",
      `What DSH offers to a plugin. The SDK's types and the checker's rules come from this table, and a gate holds it ` +
        `against a booted DSH ${contract.PINNED_DSH}. What it says of other versions is read from their source and untested.`,
      blocks("## Changes", changes()),
      blocks("## Host services", rowsTable(hostServices, ["Service", "Web profile"], mounted)),
      blocks("## Page services", rowsTable(clientServices, ["Service", "Web profile"], mounted)),
      blocks("## Host events", rowsTable<contract.EventEntry>(contract.hostEvents, ["Event", "Kind"], chained)),
      blocks("## Page events", rowsTable<contract.EventEntry>(contract.clientEvents, ["Event", "Kind"], chained)),
      blocks("## Slots", rowsTable(slots, ["Slot", "Kind", "Scope", "Own props"], slotCells)),
      blocks("## Props of every view", rowsTable<contract.PropEntry>(contract.rootProps, ["Prop"])),
      blocks("## Props of a view in a conversation", rowsTable<contract.PropEntry>(contract.sessionProps, ["Prop"])),
      blocks("## Browser modules", rowsTable<Availability>(contract.browserModules, ["Module"])),
      blocks("## Theme tokens", contract.themeTokens.map(code).join(" ")),
    ),
  };
}
