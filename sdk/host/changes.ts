// One feed of changes for all Tenon plugins in the process, so that a browser needs one request for them all.
import { setTimeout as sleep } from "node:timers/promises";
import type { Changes, Cursor } from "../runtime/wire.ts";

// Plain data, since each plugin brings its own copy of this code and may be unloaded.
interface Feed {
  readonly epoch: string;
  revision: number;
  /** Changes up to this revision have been forgotten. */
  floor: number;
  lastSeen?: number;
  /** The latest change of each topic, oldest first. */
  readonly latest: Map<string, { revision: number; topic: [string, string] }>;
  readonly waiters: Set<() => void>;
}

const REMEMBERED_TOPICS = 1000;
// A browser has six connections for all its tabs. Letting go this often keeps DSH's own calls moving when they run out.
const HOLD_MS = 1500;
const GATHER_MS = 15;
const PAGE_GONE_MS = 5000;

const shared = globalThis as Record<symbol, Feed | undefined>;
const feed: Feed = shared[Symbol.for("tenon.changes.v1")] ??= {
  epoch: crypto.randomUUID(),
  revision: 0,
  floor: 0,
  latest: new Map(),
  waiters: new Set(),
};

export const pages = {
  get lastSeen(): number | undefined {
    return feed.lastSeen;
  },
  get isOpen(): boolean {
    return Date.now() - (feed.lastSeen ?? 0) < PAGE_GONE_MS;
  },
};

export function announce(plugin: string, topic: string): void {
  const key = JSON.stringify([plugin, topic]);
  feed.latest.delete(key);
  feed.latest.set(key, { revision: ++feed.revision, topic: [plugin, topic] });
  if (feed.latest.size > REMEMBERED_TOPICS) {
    const [[oldestKey, oldest]] = feed.latest;
    feed.latest.delete(oldestKey);
    feed.floor = oldest.revision;
  }
  for (const wake of feed.waiters) wake();
}

async function nextChange(signal: AbortSignal): Promise<void> {
  const woken = new AbortController();
  const wake = (): void => woken.abort();
  feed.waiters.add(wake);
  await sleep(HOLD_MS, undefined, { signal: AbortSignal.any([signal, woken.signal]) }).catch(() => sleep(GATHER_MS));
  feed.waiters.delete(wake);
}

/** What changed after a cursor. With `holds`, it waits a moment for a change if there is none yet. */
export async function changesAfter(after: Cursor | undefined, holds: boolean, signal: AbortSignal): Promise<Changes> {
  feed.lastSeen = Date.now();
  if (holds && after?.epoch === feed.epoch && after.revision === feed.revision) await nextChange(signal);
  const { epoch, revision } = feed;
  if (after?.epoch !== epoch || after.revision < feed.floor) return { epoch, revision, topics: null };
  const topics = [...feed.latest.values()].filter((change) => change.revision > after.revision);
  return { epoch, revision, topics: topics.map((change) => change.topic) };
}
