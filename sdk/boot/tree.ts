/** What is loaded in one half of a running DSH. */
export interface PluginTree {
  /** The loader's rows. */
  rows: { id: string; name: string; state: "active" | "disabled" | "inactive" }[];
  /** The parts of rows that threw. Inside a nested `ctx.inject`, DSH says nothing of them. */
  failures: { row: string; error: string }[];
  /** The services, each with the module that provides it. */
  services: { name: string; provider: string }[];
}

interface Fiber {
  state: number;
  entry?: { options: { name: string } };
  _error?: { stack?: string };
}

/** The parts of a Cordis context that describe it. */
export interface Introspectable {
  get(name: "loader"): {
    entries(): Iterable<{ disabled: boolean; fiber?: Fiber; options: { id: string; name: string; group?: boolean } }>;
  };
  registry: { values(): Iterable<{ fibers: Iterable<Fiber> }> };
  reflect: { store: Record<symbol, { name: string; fiber: Fiber }> };
}

/** Runs inside DSH, in either half, as source text: it may use nothing outside itself. */
export function describeTree(ctx: Introspectable): PluginTree {
  const [ACTIVE, FAILED] = [2, 3];
  const rowOf = (fiber: Fiber): string => fiber.entry?.options.name ?? "DSH";
  const { store } = ctx.reflect;
  const providers = Object.getOwnPropertySymbols(store).map((key) =>
    [store[key].name, rowOf(store[key].fiber)] as const
  );
  return {
    rows: [...ctx.get("loader").entries()].filter(({ options }) => !options.group).map((entry) => ({
      id: entry.options.id,
      name: entry.options.name,
      state: entry.disabled ? "disabled" : entry.fiber?.state === ACTIVE ? "active" : "inactive",
    })),
    failures: [...ctx.registry.values()]
      .flatMap(({ fibers }) => [...fibers])
      .filter(({ state }) => state === FAILED)
      .map((fiber) => ({ row: rowOf(fiber), error: fiber._error?.stack ?? String(fiber._error) })),
    services: [...new Map(providers)].map(([name, provider]) => ({ name, provider })),
  };
}
