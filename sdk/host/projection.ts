import type { Json, SessionEvent } from "../contract/messages.ts";
import type { HostScope } from "./context.ts";

/** A value folded from a session's whole log. It rides in every row of the session list, so keep it small. */
export interface Projection<State extends Json> {
  /** Views read it with `useProjection(key)`. */
  readonly key: string;
  /** Raise it when the fold changes, so that DSH drops the states it has cached. */
  readonly version: number;
  /** The state of an empty log. */
  readonly initial: State;
  /** The state after an event. Return the same state where nothing changes. */
  fold(state: State, event: SessionEvent): State;
}

/** Adds a projection, spelt for every DSH version. An event that the fold throws on is reported and passed over. */
export function addProjection<State extends Json>(
  ctx: Pick<HostScope, "when" | "task" | "report">,
  { key, version, initial, fold }: Projection<State>,
): () => void {
  const schema = { parse: (value: unknown): unknown => value };
  const view = (state: State): State => state;
  const apply = (state: State, event: SessionEvent): State => {
    try {
      return fold(state, event);
    } catch (error) {
      ctx.report(`projection "${key}"`, error);
      return state;
    }
  };
  return ctx.when("sessionProjections", (projections) => {
    const registration = projections.register({
      ...{ key, stateVersion: version, init: () => initial, apply },
      ...{ schema, view },
      ...{ stateSchema: schema, wire: { viewSchema: schema, view } },
    });
    // From 0.2.2 the registration is a thenable that rejects on a fault.
    ctx.task(() => registration);
    return () => typeof registration === "function" ? registration() : undefined;
  });
}
