import type { Trace } from "../../trace/mod.ts";
import type { Seen } from "../../trace/run.ts";
import { Obj, type Value } from "../../trace/values.ts";

/** A call of `slots.register` whose slot is known. */
export interface View {
  readonly seen: Seen<"call">;
  readonly slot: string;
  readonly options: Obj;
}

export function viewsOf(client: Trace | undefined): View[] {
  return (client?.calls("slots.register") ?? []).flatMap((seen) => {
    const [options] = seen.args;
    const slot: Value = options instanceof Obj && options.peek("name");
    return options instanceof Obj && typeof slot === "string" ? { seen, slot, options } : [];
  });
}
