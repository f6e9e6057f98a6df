// Follows the host's changes with one request for the whole browser: one tab's plugin asks, and tells the others.
import type { Scope } from "../runtime/lifetime.ts";
import type { Changes } from "../runtime/wire.ts";
import type { CallHost } from "./channel.ts";

const FEED = "tenon.changes.v1";
const REST_MS = 1000;

export type OnChange = (topic: string, listener: () => unknown) => () => void;

const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, REST_MS));

export function followChanges(scope: Scope, callHost: CallHost): OnChange {
  const listeners = new Set<{ topic: string; run(): void }>();
  const others = new BroadcastChannel(FEED);
  // Locks need a secure context. Without them each plugin asks for itself, briefly, so that no connection is held.
  const locks: LockManager | undefined = navigator.locks;
  let after: Changes | undefined;

  function deliver(changes: Changes): void {
    after = changes;
    for (const { topic, run } of [...listeners]) {
      if (changes.topics?.some(([plugin, changed]) => plugin === scope.name && changed === topic) ?? true) run();
    }
  }

  async function ask(): Promise<void> {
    const cursor = after && { epoch: after.epoch, revision: after.revision };
    const changes = await callHost({ op: "changes", after: cursor, holds: !!locks }, { signal: scope.signal });
    if (locks && changes.topics?.length !== 0) others.postMessage(changes);
    deliver(changes);
  }

  async function lead(): Promise<never> {
    for (;;) await ask();
  }

  others.onmessage = ({ data }: MessageEvent<Changes>) => deliver(data);
  scope.effect(() => () => others.close());
  scope.task(async (signal) => {
    // Resting first also keeps these requests out of DSH's own start; the first answer covers what changed meanwhile.
    while (!signal.aborted) {
      await rest();
      // A host that is away is no fault of the plugin. The lock passes on meanwhile, in case only this channel is down.
      await Promise.allSettled([locks ? locks.request(FEED, { signal }, lead) : ask()]);
    }
  });

  return (topic, listener) =>
    scope.effect(() => {
      const entry = { topic, run: scope.guard(`listener for "${topic}"`, listener) };
      listeners.add(entry);
      return () => listeners.delete(entry);
    });
}
