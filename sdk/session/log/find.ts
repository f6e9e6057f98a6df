import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";

/** A session's log on disk. */
export interface LogFile {
  /** The session's id. */
  readonly id: string;
  /** The file. */
  readonly path: string;
  /** Its size in bytes. */
  readonly size: number;
  /** When it was last written, in milliseconds since 1970. */
  readonly modified: number;
}

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;

/** DSH's home folder: `DSH_HOME`, or `.dsh` in the user's home. */
export function dshHome(): string {
  const configured = process.env.DSH_HOME?.trim();
  return configured ? resolve(configured.replace(/^~(?=$|[\\/])/, homedir)) : join(homedir(), ".dsh");
}

// Sessions come and go while the folders are walked, and stray files lie among them.
function whenGone<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return value;
    throw error;
  };
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(whenGone([]));

// DSH writes each character that is unsafe in a folder's name as `~` and four hex digits.
const idOf = (folder: string): string =>
  folder.replace(/~([0-9A-F]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));

async function logIn(folder: string, id: string): Promise<LogFile[]> {
  const formatOf = (name: string): number => Number(LOG_NAME.exec(name)?.[1] ?? 0);
  // A migration leaves the older format's file beside the new one.
  const [name] = (await namesIn(folder)).filter((name) => LOG_NAME.test(name))
    .sort((a, b) => formatOf(b) - formatOf(a) || b.length - a.length);
  if (!name) return [];
  const path = join(folder, name);
  return await stat(path).then(({ size, mtimeMs }) => [{ id, path, size, modified: mtimeMs }], whenGone([]));
}

/** The session logs under a DSH home, newest first; with `id`, only that session's. */
export async function findLogs({ home = dshHome(), id }: { home?: string; id?: string } = {}): Promise<LogFile[]> {
  const root = join(home, "sessions");
  const logs: LogFile[] = [];
  for (const project of await namesIn(root)) {
    const folders = (await namesIn(join(root, project))).filter((folder) => id === undefined || idOf(folder) === id);
    const found = await Promise.all(folders.map((folder) => logIn(join(root, project, folder), idOf(folder))));
    for (const log of found.flat()) logs.push(log);
  }
  return logs.sort((a, b) => b.modified - a.modified);
}
