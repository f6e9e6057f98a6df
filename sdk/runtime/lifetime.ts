/** Undoes something. It may be asynchronous. */
export type Undo = () => unknown;

/** What both halves of a plugin use to run code safely and to clean up after it. */
export interface Scope {
  /** The plugin's package name. */
  readonly name: string;
  /** The plugin's version. */
  readonly version: string;
  /** Aborts when the plugin is unloaded. */
  readonly signal: AbortSignal;
  /** Runs `start` now, and what it returns when the plugin is unloaded. The result undoes it early. */
  effect(start: () => Undo | void): () => void;
  /** Runs work in the background. A throw or rejection is reported instead of ending DSH. */
  task(work: (signal: AbortSignal) => unknown): void;
  /** Wraps a callback for an emitter, a watcher or a child process, so that its failure is reported, not fatal. */
  guard<Args extends unknown[]>(what: string, callback: (...args: Args) => unknown): (...args: Args) => void;
  /** Shows a failure to the user, under the plugin's name. */
  report(what: string, error: unknown): void;
}

/** What the build knows of a plugin. */
export interface Identity {
  /** The package name. */
  readonly name: string;
  /** The package version. */
  readonly version: string;
}

/** One run of one half of a plugin, from `apply` to unloading. */
export interface Lifetime {
  readonly scope: Scope;
  /** Cancels each pending timer. */
  readonly timers: Map<unknown, () => void>;
  /** Undoes every effect, last first. It never rejects, and does nothing the second time. */
  end(): Promise<void>;
}

const REPEAT_AFTER_MS = 60_000;
const REMEMBERED_FAILURES = 100;

/** The message of anything that can be thrown, from any realm. */
export function messageOf(error: unknown): string {
  try {
    const message = (error as { message?: unknown } | null)?.message;
    return typeof message === "string" && message ? message : String(error);
  } catch {
    return "a value that cannot be printed";
  }
}

export const isPromise = (value: unknown): value is Promise<unknown> =>
  typeof (value as Promise<unknown> | null)?.then === "function";

/** Starts a lifetime whose failures go to `show`; one that repeats is shown once a minute. */
export function beginLifetime({ name, version }: Identity, show: Scope["report"]): Lifetime {
  const aborter = new AbortController();
  const undos = new Set<Undo>();
  const timers = new Map<unknown, () => void>();
  const shownAt = new Map<string, number>();

  const report: Scope["report"] = (what, error) => {
    // Work that stops because the plugin was unloaded has not failed.
    const cause = (error as Error | null)?.cause;
    if (aborter.signal.aborted && [error, cause].includes(aborter.signal.reason)) return;
    const key = `${what}: ${messageOf(error)}`;
    if (Date.now() - (shownAt.get(key) ?? 0) < REPEAT_AFTER_MS) return;
    if (shownAt.size >= REMEMBERED_FAILURES) shownAt.clear();
    shownAt.set(key, Date.now());
    show(what, error);
  };

  const guard: Scope["guard"] = (what, callback) =>
    function (this: unknown, ...args) {
      try {
        const result = callback.apply(this, args);
        if (isPromise(result)) result.then(undefined, (error) => report(what, error));
      } catch (error) {
        report(what, error);
      }
    };

  const effect: Scope["effect"] = (start) => {
    const undo = start();
    const entry = () => typeof undo === "function" && undos.delete(entry) ? undo() : undefined;
    undos.add(entry);
    const undoNow = guard("clean-up", entry);
    if (aborter.signal.aborted) undoNow();
    return undoNow;
  };

  async function end(): Promise<void> {
    if (aborter.signal.aborted) return;
    aborter.abort();
    for (const undo of [...undos].reverse()) {
      try {
        const undone = undo();
        if (isPromise(undone)) await undone;
      } catch (error) {
        report("clean-up", error);
      }
    }
    for (const cancel of timers.values()) cancel();
    timers.clear();
  }

  const task: Scope["task"] = (work) => guard("task", work)(aborter.signal);
  return { scope: { name, version, signal: aborter.signal, effect, task, guard, report }, timers, end };
}
