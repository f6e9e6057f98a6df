// A Preact tree inside DSH's React tree.
import { Component, type ComponentChildren, type FunctionComponent, h, options, render } from "preact";
import * as preactHooks from "preact/hooks";
import type { Hook, Language } from "../contract/client-shapes.ts";
import { guarded } from "../runtime/timers.ts";
import { PageLanguage } from "./locale.ts";
import type { CommonHooks, Props, React } from "./react.ts";
import { createSource, hookOf, type WritableSource } from "./source.ts";

export const preact = preactHooks as CommonHooks;

export interface IslandProps {
  readonly component: FunctionComponent<Props>;
  /** DSH's props, whose hooks are React's. */
  readonly hostProps: Props;
  /** The view's own props, whose hooks are Preact's already. */
  readonly ownProps: Props & { readonly language: Language };
}

interface Relay {
  readonly source: WritableSource<unknown>;
  readonly hook: Hook<unknown>;
}

const HOOK_NAME = /^use[A-Z]/;
const whole = (value: unknown): unknown => value;

// An error boundary sees no event handler, so each is guarded where its element is made. This Preact is the plugin's own.
const previousHook = options.vnode;
options.vnode = (vnode) => {
  const props = vnode.props as Props;
  for (const name in typeof vnode.type === "string" ? props : undefined) {
    const handler = props[name];
    if (typeof handler === "function" && name.startsWith("on")) props[name] = guarded(name, handler as () => unknown);
  }
  previousHook?.(vnode);
};

// An error on a later render would pass React's boundary by, and leave stale DOM.
class Catcher extends Component<{ fail(error: unknown): void; children?: ComponentChildren }, { hasFailed?: true }> {
  override componentDidCatch(error: unknown): void {
    this.setState({ hasFailed: true });
    this.props.fail(error);
  }

  render(): ComponentChildren {
    return this.state.hasFailed ? null : this.props.children;
  }
}

export function createIsland(react: React): (props: IslandProps) => unknown {
  // Only React can call DSH's hooks: a child of the island does, and copies each value into a source.
  function Relayer({ read, source }: { read(): unknown; source: WritableSource<unknown> }): null {
    const value = read();
    react.useLayoutEffect(() => source.set(value));
    return null;
  }

  return function Island({ component, hostProps, ownProps }) {
    const element = react.useRef<Element | null>(null);
    const [relays] = react.useState(() => new Map<string, Relay>());
    const [projections, setProjections] = react.useState<readonly string[]>([]);
    const [failure, setFailure] = react.useState<{ error: unknown } | undefined>(undefined);
    if (failure) throw failure.error;

    const relayOf = (key: string): Relay => {
      const source = relays.get(key)?.source ?? createSource<unknown>(undefined);
      if (!relays.has(key)) relays.set(key, { source, hook: hookOf(preact, source) });
      return relays.get(key) as Relay;
    };
    const relayer = (key: string, read: () => unknown): unknown =>
      react.createElement(Relayer, { key, read, source: relayOf(key).source });
    const [useProjection] = react.useState(() => (key: string): unknown => {
      preact.useLayoutEffect(() => setProjections((keys) => keys.includes(key) ? keys : [...keys, key]), [key]);
      return relayOf(`projection ${key}`).hook(whole);
    });

    const props = { ...hostProps };
    const relayers = projections.map((key) =>
      relayer(`projection ${key}`, () => (hostProps.useProjection as (key: string) => unknown)(key))
    );
    for (const [name, hook] of Object.entries(hostProps)) {
      if (name === "useProjection") props[name] = useProjection;
      else if (HOOK_NAME.test(name)) {
        relayers.push(relayer(name, () => (hook as Hook<unknown>)(whole)));
        props[name] = relayOf(name).hook;
      }
    }

    react.useLayoutEffect(() => {
      const view = h(PageLanguage.Provider, { value: ownProps.language }, h(component, { ...props, ...ownProps }));
      render(h(Catcher, { fail: (error) => setFailure({ error }) }, view), element.current as Element);
    });
    react.useLayoutEffect(() => {
      const root = element.current as Element;
      return guarded("view clean-up", () => render(null, root)) as () => void;
    }, []);
    return [react.createElement("div", { key: "", ref: element, className: "tn-root" }), relayers];
  };
}
