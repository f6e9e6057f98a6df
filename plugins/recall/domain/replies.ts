// What the model and the command's user read.
import { USER } from "./layout.ts";
import { clip } from "./text.ts";
import type {
  Container,
  Entry,
  Hit,
  IndexStatus,
  Listing,
  ModelStatus,
  SearchResult,
  Status,
  Summary,
} from "./types.ts";

/** With its line break, so that five hits take at most 610 characters. */
const LINE = 122;
/** DSH prunes longer tool results when the context is tight. */
export const PAGE_LENGTH = 8000;
const UNFINISHED = "(Still indexing: there may be more.)";

/** A workspace's key holds its whole path, of which the end tells most. */
const labelOf = (workspace: string) =>
  workspace.replace(/^-+|-+$/g, "").slice(-16).replace(/^[^-]{0,5}-(?=.{8})/, "").toWellFormed();

/** Id, date and one line. `home` is the reader's workspace: entries of any other are labelled. */
export function lineOf(entry: Summary & Pick<Hit, "match">, home?: string, length = LINE - 1): string {
  const isForeign = home !== undefined && entry.workspace !== home && entry.workspace !== USER;
  const head = [entry.shortId, entry.date, isForeign && `[${labelOf(entry.workspace)}]`].filter(Boolean).join(" ");
  const room = length - head.length - 1;
  const match = entry.match ? ` «${clip(entry.match, room - 24)}»` : "";
  return `${head} ${clip(entry.l0, room - match.length)}${match}`;
}

export function hitList({ hits, complete }: SearchResult, home?: string): string {
  const note = complete ? [] : [UNFINISHED];
  if (hits.length === 0) return ["Nothing found. Try other words.", ...note].join("\n");
  const length = LINE - 1 - (complete ? 0 : Math.ceil((UNFINISHED.length + 1) / 5));
  return [...hits.map((hit) => lineOf(hit, home, length)), ...note].join("\n");
}

/** A part of a long text, and how to get the next. */
export function pageOf(text: string, offset = 0, length = PAGE_LENGTH): string {
  // Never between the halves of one character.
  const edge = (at: number) => /[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at;
  const end = edge(offset + length);
  const part = text.slice(edge(offset), end);
  if (offset > 0 && !part) return `(The text has only ${text.length} characters.)`;
  return end < text.length ? `${part}\n(${text.length - end} more characters: call again with offset ${end}.)` : part;
}

export function headOf({ shortId, date, kind, workspace, file, line }: Entry): string {
  const place = kind === "chat" ? `chat ${file}, turn ${line}` : `${workspace}/${file}:${line}`;
  return [shortId, date, place].filter(Boolean).join(" ");
}

function containerLine({ path, count, from, to }: Container): string {
  const days = from === to ? from : `${from} to ${to}`;
  return `${path || "All memory"} (${
    [`${count} ${count === 1 ? "entry" : "entries"}`, days].filter(Boolean).join(", ")
  })`;
}

export function listingText({ container, containers, entries, next }: Listing): string {
  return [
    containerLine(container),
    ...containers.length > 0 ? [container.l1, ""] : [],
    ...containers.map((each) => `${containerLine(each)}: ${clip(each.l0, 90)}`),
    ...entries.map((entry) => lineOf(entry)),
    ...next ? [`(There is more: call again with offset ${next}.)`] : [],
  ].join("\n");
}

export function modelLine(model: ModelStatus): string {
  switch (model.state) {
    case "absent":
      return `not set up, so search is by keyword only. Set it up in Settings > Memory, or with "recall setup"`;
    case "installing":
      return `being set up (${model.step}, ${Math.round(100 * model.done / model.total)}%)`;
    case "ready":
      return `${model.name}, ready on the ${model.runtime} runtime`;
    case "failed":
      return `failed: ${model.error}`;
  }
}

export function indexLine({ entries, files, embedded, pending, problems }: IndexStatus): string {
  return [
    `${entries} entries in ${files} files, ${embedded} embedded${pending ? `, ${pending} files still to read` : ""}`,
    ...problems.slice(0, 20).map(({ path, message }) => `  ${path}: ${message}`),
    ...problems.length > 20 ? [`  and ${problems.length - 20} more problems`] : [],
  ].join("\n");
}

export function statusText({ roots, memory, chats, model }: Status): string {
  return [
    `User rules: ${roots.user}`,
    `Workspaces: ${roots.workspaces}`,
    `Memory: ${indexLine(memory)}`,
    `Past chats: ${indexLine(chats)}`,
    `Model: ${modelLine(model)}`,
  ].join("\n");
}
