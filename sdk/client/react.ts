/** The hooks that React and Preact have in common. */
export interface CommonHooks {
  useState<Value>(initial: Value | (() => Value)): [Value, (next: Value | ((before: Value) => Value)) => void];
  useRef<Value>(initial: Value): { current: Value };
  useLayoutEffect(effect: () => void | (() => void), dependencies?: readonly unknown[]): void;
}

export type Props = Record<string, unknown>;

/** The part of the page's own React that the SDK uses. It is the same in React 18 and 19. */
export interface React extends CommonHooks {
  createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
  readonly Component: new <Own, State>(props: Own) => {
    readonly props: Own;
    state: State;
    setState(state: State): void;
  };
}
