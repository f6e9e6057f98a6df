import type { Source } from "../contract/client-shapes.ts";
import { messageOf, type Scope } from "../runtime/lifetime.ts";
import type { OnChange } from "./changes.ts";
import { createSource } from "./source.ts";

/** Data from the host. Both fields are absent while the first load runs; a failed load keeps the last value. */
export interface Loaded<Value> {
  /** The latest value that was loaded. */
  readonly value?: Value;
  /** Why the latest load failed. */
  readonly error?: string;
}

/** A source of data from the host, which keeps itself up to date while a view reads it. */
export interface Watched<Value> extends Source<Loaded<Value>> {
  /** Loads again now. */
  reload(): void;
}

/** Loads a value. It is given the last one, so that it can ask only for what is new. */
export type Load<Value> = (previous: Value | undefined, signal: AbortSignal) => Promise<Value>;

export function watch<Value>(scope: Scope, onChange: OnChange, topic: string, load: Load<Value>): Watched<Value> {
  const state = createSource<Loaded<Value>>({});
  let readers = 0;
  let stop: (() => void) | undefined;
  let isLoading = false;
  let isStale = false;

  // One load at a time, so that answers cannot overtake each other and a burst of changes costs two.
  function reload(): void {
    isStale = true;
    if (isLoading) return;
    isLoading = true;
    scope.task(async (signal) => {
      while (isStale && !signal.aborted) {
        isStale = false;
        const { value } = state.getSnapshot();
        try {
          state.set({ value: await load(value, signal) });
        } catch (error) {
          state.set({ value, error: messageOf(error) });
        }
      }
      isLoading = false;
    });
  }

  return {
    reload,
    getSnapshot: state.getSnapshot,
    subscribe(listener) {
      const unsubscribe = state.subscribe(listener);
      if (readers++ === 0) {
        stop = onChange(topic, reload);
        reload();
      }
      return () => {
        unsubscribe();
        if (--readers === 0) stop?.();
      };
    },
  };
}
