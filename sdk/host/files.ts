import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
// @ts-types="@types/proper-lockfile"
import lockfile from "proper-lockfile";
// @ts-types="@types/write-file-atomic"
import writeFileAtomic from "write-file-atomic";

// On Windows a rename fails for a moment while an editor, an indexer or a virus scanner has the file open.
const PASSING_FAULTS = ["EPERM", "EBUSY"];
const RETRY_DELAYS_MS = [20, 50, 100, 200, 400, 800];
const LOCK_STALE_MS = 5000;

const queues = new Map<string, Promise<unknown>>();

/** Replaces a file, or makes it and its folder. After a crash it holds the old content or the new, never a part. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  for (let attempt = 0;; attempt++) {
    try {
      return await writeFileAtomic(path, content as string);
    } catch (error) {
      const isPassing = PASSING_FAULTS.includes((error as NodeJS.ErrnoException).code ?? "");
      if (!isPassing || attempt === RETRY_DELAYS_MS.length) throw error;
      await sleep(RETRY_DELAYS_MS[attempt]);
    }
  }
}

/** Runs work on a file while no other caller does, in this process or another. A dead holder's lock lapses in 5 s. */
export function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const run = async (): Promise<Result> => {
    await mkdir(dirname(path), { recursive: true });
    const release = await acquire(path);
    try {
      return await work();
    } finally {
      // The work is done or has failed by now, and a lock left behind lapses.
      await Promise.allSettled([release()]);
    }
  };
  const result = (queues.get(path) ?? Promise.resolve()).then(run);
  const settled: Promise<unknown> = Promise.allSettled([result]).then(() =>
    queues.get(path) === settled && queues.delete(path)
  );
  queues.set(path, settled);
  return result;
}

async function acquire(path: string): Promise<() => Promise<void>> {
  const deadline = Date.now() + 6 * LOCK_STALE_MS;
  for (;;) {
    try {
      // The default `onCompromised` throws from a timer, which would end DSH.
      return await lockfile.lock(path, { realpath: false, stale: LOCK_STALE_MS, onCompromised() {} });
    } catch (error) {
      // The library's own retries would also wait out a read-only folder or a full disk.
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || Date.now() > deadline) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}

/** Resolves when the work that is queued on files under a folder has ended. */
export async function writesSettled(folder: string): Promise<void> {
  await Promise.all([...queues].filter(([path]) => path.startsWith(folder)).map(([, settled]) => settled));
}
