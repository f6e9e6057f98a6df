// Not proper-lockfile, which can give a stale lock to two takers, and which hooks the signals of DSH's whole process.
import { randomUUID } from "node:crypto";
import { readdir, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "./files.ts";

const STALE_MS = 5000;
const RENEW_MS = 1000;
const PATIENCE_MS = 30_000;

const queues = new Map<string, Promise<unknown>>();

/** Runs work on a file while no other caller does, in this process or another. A dead holder's lock lapses in 5 s. */
export function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(path) ?? Promise.resolve()).then(() => holding(`${path}.lock`, work));
  const settled: Promise<unknown> = Promise.allSettled([result]).then(() =>
    queues.get(path) === settled && queues.delete(path)
  );
  queues.set(path, settled);
  return result;
}

/** Resolves when the work that is queued on files under a folder has ended. */
export async function writesSettled(folder: string): Promise<void> {
  await Promise.all([...queues].filter(([path]) => path.startsWith(folder)).map(([, settled]) => settled));
}

async function holding<Result>(lock: string, work: () => Promise<Result>): Promise<Result> {
  const claim = await acquire(lock);
  const renewal = setInterval(() => {
    utimes(claim, new Date(), new Date()).catch(() => undefined);
  }, RENEW_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    // The work is done or has failed by now, and a lock left behind lapses.
    await Promise.allSettled([rm(claim).then(() => rmdir(lock))]);
  }
}

/**
 * A lock is a folder of claims, held by whoever adds a claim and then finds it alone. No name is used twice,
 * so clearing a stale claim can never clear a live one in its place.
 */
async function acquire(lock: string): Promise<string> {
  await makeFolder(dirname(lock));
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(5 + Math.random() * 40)) {
    const name = randomUUID();
    const claim = join(lock, name);
    try {
      await makeFolder(lock);
      await writeFile(claim, "");
      const others = (await readdir(lock)).filter((other) => other !== name);
      if (others.length === 0) return claim;
      await rm(claim);
      await Promise.all(others.map((other) => clearIfStale(join(lock, other))));
    } catch (error) {
      // The last holder has just taken its claim or the folder away.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }
  throw new Error(`Cannot take "${lock}": another process has held it for ${PATIENCE_MS / 1000} s`);
}

async function clearIfStale(claim: string): Promise<void> {
  const { mtimeMs } = await stat(claim);
  // A claim lies in the future when the clock has been set back.
  if (Math.abs(Date.now() - mtimeMs) > STALE_MS) await rm(claim, { force: true });
}
