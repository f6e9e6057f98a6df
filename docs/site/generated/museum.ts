import { type Case, casesOf, type Edit, type Mutation, type Origin } from "dsh-tenon/mutate";
import type { Page } from "../page.ts";
import { blocks, code, fence, prose, table } from "./markdown.ts";

type Exhibit = Case & { mutation: Mutation };

const ORIGINS: Record<Origin["kind"], string> = {
  "incident": "Incident",
  "open fault": "Open fault",
  "guard": "Guard",
};
const EDIT_LINES_SHOWN = 12;

function marked(sign: string, text: string): string[] {
  const lines = text === "" ? [] : text.trimEnd().split(/\r?\n/);
  const shown = lines.length > EDIT_LINES_SHOWN ? [...lines.slice(0, EDIT_LINES_SHOWN), "…"] : lines;
  return shown.map((line) => `${sign} ${line}`);
}

function diffOf(edit: Edit): string {
  if ("remove" in edit) return `Deletes ${code(edit.file)}.`;
  const lines = "create" in edit ? marked("+", edit.create) : [...marked("-", edit.find), ...marked("+", edit.replace)];
  return fence("diff", lines.join("\n"), edit.file);
}

function originOf({ kind, link }: Origin): string {
  return link ? `[${ORIGINS[kind]}](<${link}>)` : ORIGINS[kind];
}

function exhibitOf({ id, mutation: { story, origin, edits, killedBy } }: Exhibit): string {
  return blocks(
    `## ${code(id)}`,
    prose(story),
    `**${originOf(origin)}.** Caught by the ${code(killedBy.gate)} gate: ${code(killedBy.check)}.`,
    ...edits.map(diffOf),
  );
}

/** The bug museum: an index with every real incident, and a room for each subject. */
export async function museumPages(root: string): Promise<Page[]> {
  const exhibits = (await casesOf(root)).filter((one): one is Exhibit => one.mutation !== undefined);
  const roomOf = ({ subject }: Exhibit): string => subject.replaceAll("/", "-") || "general";
  const rooms = [...Map.groupBy(exhibits, roomOf)];
  const kinds = Object.keys(ORIGINS);
  const count = (room: Exhibit[], kind: string): string =>
    String(room.filter(({ mutation }) => mutation.origin.kind === kind).length);
  const index = blocks(
    "# Bug museum",
    `\`deno task gates\` puts each of these ${exhibits.length} bugs back and requires that one named check goes red ` +
      "([how](../guides/mutations.md)). An **incident** happened to someone, and only those are historical. An " +
      "**open fault** is still present in another project. A **guard** has not been seen.",
    "## Rooms",
    table(
      ["Subject", ...Object.values(ORIGINS).map((origin) => `${origin}s`)],
      rooms.map(([name, room]) => [`[${name}](museum/${name}.md)`, ...kinds.map((kind) => count(room, kind))]),
    ),
    "## Incidents",
    table(
      ["Case", "Story"],
      exhibits.filter(({ mutation }) => mutation.origin.kind === "incident")
        .map((one) => [`[${code(one.id)}](museum/${roomOf(one)}.md#${one.id})`, prose(one.mutation.story)]),
    ),
  );
  return [
    { file: "docs/reference/museum.md", section: "Reference", markdown: index },
    ...rooms.map(([name, room]) => ({
      file: `docs/reference/museum/${name}.md`,
      markdown: blocks(`# Bug museum: ${name}`, "[All rooms](../museum.md)", ...room.map(exhibitOf)),
    })),
  ];
}
