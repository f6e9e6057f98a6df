import { posix, win32 } from "node:path";
import type { Edit } from "./mutation.ts";
import type { Snapshot } from "./tree.ts";

/** The new text of each edited file; `null` for one that is removed. */
export type Changes = Map<string, string | null>;

/** An edit no longer fits the project. */
export class StaleEdit extends Error {}

/** Git on Windows checks files out with CRLF, while a case's strings hold LF. */
export function withLineEndingsOf(text: string, fragment: string): string {
  return text.includes("\r\n") ? fragment.replace(/\r?\n/g, "\r\n") : fragment;
}

function assertInsideCopy(file: string, links: Snapshot["links"]): void {
  const isPlain = file === posix.normalize(file) && !win32.isAbsolute(file) && !/^\.\.(\/|$)|\\/.test(file);
  if (!isPlain) throw new StaleEdit(`"${file}" must be a plain path from the project's root, with forward slashes`);
  for (const link of links.keys()) {
    if (`${file}/`.toLowerCase().startsWith(`${link.toLowerCase()}/`)) {
      throw new StaleEdit(`"${file}" cannot be edited: "${link}" is linked, not copied`);
    }
  }
}

function edited(text: string | null, edit: Edit): string | null {
  if ("create" in edit) {
    if (text !== null) throw new StaleEdit(`"${edit.file}" cannot be created: it exists`);
    return edit.create;
  }
  if (text === null) throw new StaleEdit(`"${edit.file}" does not exist, or .gitignore lists it`);
  if ("remove" in edit) return null;
  const find = withLineEndingsOf(text, edit.find);
  const at = text.indexOf(find);
  if (at < 0 || text.includes(find, at + 1)) {
    throw new StaleEdit(`"${edit.file}" ${at < 0 ? "does not hold" : "holds more than one"} ${JSON.stringify(find)}`);
  }
  return text.slice(0, at) + withLineEndingsOf(text, edit.replace) + text.slice(at + find.length);
}

/** Works out what the edits change, or throws {@link StaleEdit}. */
export function applyEdits(snapshot: Snapshot, edits: readonly Edit[]): Changes {
  const original = (file: string): string | null => snapshot.files.get(file)?.content.toString() ?? null;
  const changes: Changes = new Map();
  for (const edit of edits) {
    assertInsideCopy(edit.file, snapshot.links);
    const before = changes.get(edit.file);
    changes.set(edit.file, edited(before === undefined ? original(edit.file) : before, edit));
  }
  if ([...changes].every(([file, text]) => text === original(file))) throw new StaleEdit("The edits change nothing");
  return changes;
}
