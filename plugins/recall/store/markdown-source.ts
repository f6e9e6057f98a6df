import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { type Block, parseEntries } from "../domain/entries.ts";
import { dayInName, isMemoryFile, isMemoryFolder, isUserFile, kindOf, USER } from "../domain/layout.ts";
import { redact } from "../domain/secrets.ts";
import { oneLine } from "../domain/text.ts";
import { type Source, type SourceEntry, type SourceFile, UNSETTLED } from "../search/source.ts";
import type { Roots } from "./roots.ts";

const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** Where a memory file is. `file` is relative to its workspace, with forward slashes. */
export interface Place {
  workspace: string;
  file: string;
}

export function idFrom(...parts: (string | number)[]): string {
  return `mem_${createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 32)}`;
}

/** A file's entries with their ids. One without an anchor keeps its id until its own text changes. */
export function identify({ workspace, file }: Place, text: string): (Block & { id: string })[] {
  const repeats = new Map<string, number>();
  // An old log moves to the archive whole, and its entries stay who they are.
  const name = file.replace(/^archive\/(?=\d{4}-)/, "");
  return parseEntries(text, kindOf(workspace, file)).map((block) => {
    // An editor may trim spaces or recompose accents whenever it saves.
    const words = oneLine(block.text.normalize());
    const repeat = repeats.get(words) ?? 0;
    repeats.set(words, repeat + 1);
    return { ...block, id: block.anchor ?? idFrom(workspace, name, words, repeat) };
  });
}

interface MarkdownFile extends SourceFile, Place {
  bytes: number;
}

function read({ path, workspace, file, bytes }: MarkdownFile): { entries: SourceEntry[]; problem?: string } {
  if (bytes > MAX_FILE_BYTES) return { entries: [], problem: "It is larger than 50 MB and is not searched: split it" };
  const content = readFileSync(path);
  const kind = kindOf(workspace, file);
  const named = dayInName(file);
  const entries = identify({ workspace, file }, content.toString()).map((block) => ({
    id: block.id,
    workspace,
    file,
    kind,
    line: block.start + 1,
    date: (kind === "notes" || kind === "user" ? block.date ?? named : named ?? block.date) ?? "",
    topics: block.topics.map(redact),
    text: block.text,
  }));
  return {
    entries,
    problem: isUtf8(content) ? undefined : "It is not UTF-8, so words in it may be missed: save it as UTF-8",
  };
}

/** A file can change twice within one tick of its clock, so a stamp that fresh proves nothing. Some clocks tick in seconds. */
function stampOf({ size, mtimeMs, ctimeMs }: Stats): number {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 50;
  return Math.abs(Date.now() - ctimeMs) < tick ? UNSETTLED : size * 1009 + mtimeMs + ctimeMs * 3;
}

/** Lists memory files, and notes the folders that it may not read. */
class Walk {
  readonly files: MarkdownFile[] = [];
  readonly problems: { path: string; message: string }[] = [];

  #attempt<T>(path: string, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ENOTDIR") this.problems.push({ path, message });
    }
  }

  list(folder: string): Dirent[] {
    return this.#attempt(folder, () => readdirSync(folder, { withFileTypes: true })) ?? [];
  }

  /** Links to folders are not followed, and a link to a file counts only if it stays under the root. */
  addFolder(workspace: string, root: string, under = ""): void {
    const folder = join(root, under, sep);
    for (const item of this.list(folder)) {
      const path = folder + item.name;
      if (item.isDirectory()) {
        if (isMemoryFolder(item.name, under)) this.addFolder(workspace, root, `${under}${item.name}/`);
      } else if (!isMemoryFile(item.name)) continue;
      else if (
        !item.isSymbolicLink() || this.#attempt(path, () => realpathSync(path).startsWith(realpathSync(root) + sep))
      ) {
        this.addFile(path, { workspace, file: under + item.name });
      } else this.problems.push({ path, message: "It links to a file outside the memory folder and is not searched" });
    }
  }

  addFile(path: string, { workspace, file }: Place): void {
    const stats = this.#attempt(path, () => statSync(path));
    if (stats?.isFile()) {
      this.files.push({ path, workspace, file, bytes: stats.size, stamp: stampOf(stats), changed: stats.mtimeMs });
    }
  }
}

/** The user's rules and every workspace. */
export function memorySource(roots: Roots): Source<MarkdownFile> {
  const list = () => {
    const walk = new Walk();
    for (const { name } of walk.list(roots.user)) {
      if (isUserFile(name)) walk.addFile(join(roots.user, name), { workspace: USER, file: name });
    }
    for (const item of walk.list(roots.workspaces)) {
      if (item.name !== USER && isMemoryFolder(item.name, "")) {
        walk.addFolder(item.name, join(roots.workspaces, item.name));
      }
    }
    return walk;
  };
  return { list, read };
}

/** The name that any folder of Markdown has as a workspace. */
const FOLDER = "folder";

export function folderSource(folder: string): Source<MarkdownFile> {
  const list = () => {
    const walk = new Walk();
    walk.addFolder(FOLDER, folder);
    return walk;
  };
  return { list, read };
}
