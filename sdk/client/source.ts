import type { Hook, Source } from "../contract/client-shapes.ts";
import type { CommonHooks, Props } from "./react.ts";

/** A source that its owner changes. */
export interface WritableSource<Value> extends Source<Value> {
  /** Replaces the value, and tells the listeners if it differs. */
  set(value: Value): void;
}

/** Makes a source to hand to a view under `hooks`. */
export function createSource<Value>(value: Value): WritableSource<Value> {
  const listeners = new Set<() => void>();
  return {
    getSnapshot: () => value,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    set(next) {
      if (Object.is(value, next)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
  };
}

/** Turns a source into a hook of React or of Preact. */
export function hookOf<Value>(hooks: CommonHooks, source: Source<Value>): Hook<Value> {
  return (select, isEqual = Object.is) => {
    const [, setRenders] = hooks.useState(0);
    const selected = select(source.getSnapshot());
    const shown = hooks.useRef({ selected, select, isEqual });
    if (!isEqual(shown.current.selected, selected)) shown.current.selected = selected;
    Object.assign(shown.current, { select, isEqual });
    hooks.useLayoutEffect(() => {
      const check = (): void => {
        try {
          const { selected, select, isEqual } = shown.current;
          if (isEqual(selected, select(source.getSnapshot()))) return;
        } catch {
          // The selector throws again as the view renders, inside its error boundary.
        }
        setRenders((renders) => renders + 1);
      };
      const unsubscribe = source.subscribe(check);
      check();
      return unsubscribe;
    }, [source]);
    return shown.current.selected;
  };
}

/** DSH's binding rule: `hooks.notes` becomes the prop `useNotes`, and every other key passes unchanged. */
export function bindInjected(hooks: CommonHooks, { hooks: sources, ...props }: Props): Props {
  for (const [name, source] of Object.entries((sources ?? {}) as Record<string, Source<unknown>>)) {
    props[`use${name[0].toUpperCase()}${name.slice(1)}`] = hookOf(hooks, source);
  }
  return props;
}
