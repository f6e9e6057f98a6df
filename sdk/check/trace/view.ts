import type { AnyNode } from "acorn";
import type { Offer } from "./cordis.ts";
import { Closure } from "./functions.ts";
import { BLIND, type Run } from "./run.ts";
import { Absent, type Call, Native, Obj, peek, Thing, UNKNOWN, type Value } from "./values.ts";

/** A hook that a view takes from its props, and that nothing gives it. */
class MissingHook extends Absent {
  readonly #unbound: boolean;

  constructor(slot: string, prop: string, unbound: boolean) {
    super(slot, prop);
    this.#unbound = unbound;
  }

  override call({ node }: Call, run: Run): Value {
    run.note({ kind: "missing-hook", slot: this.owner, prop: this.member, unbound: this.#unbound }, node);
    return UNKNOWN;
  }
}

const snapshot = new Thing();
snapshot.get = (key, run, node) => (run.note({ kind: "session-read", key }, node), UNKNOWN);

/** The hook over the session's snapshot, which notes what each selector reads. */
const useSession = new Native(({ args: [select], node }, run) => {
  if (select instanceof Closure) run.escape(select.call({ self: undefined, args: [snapshot], node }, run));
  return UNKNOWN;
});

/** Walks the component of `slots.register(options, component)` with the props that DSH would bind for it. */
export function renderView([options, component]: readonly Value[], offer: Offer, run: Run, node: AnyNode): void {
  const [slot, inject] = [peek(options, "name"), peek(options, "inject")];
  if (typeof slot !== "string" || !(component instanceof Closure) || peek(options, "store") !== undefined) return;
  const given = inject instanceof Closure ? inject.call({ self: UNKNOWN, args: BLIND, node }, run) : inject;
  const props = new Thing();
  props.get = (prop) => {
    if (prop === "useSession" && offer.givesProp(slot, prop)) return useSession;
    const source = /^use[A-Z]/.test(prop) && prop[3].toLowerCase() + prop.slice(4);
    // The chat's own entry adds `useTurnData` to the slots below it.
    if (!source || prop === "useTurnData" || offer.givesProp(slot, prop) !== false) return UNKNOWN;
    if (peek(given, prop) !== undefined || peek(given, "hooks", source) !== undefined) return UNKNOWN;
    return new MissingHook(slot, prop, given instanceof Obj && given.cells.has(source));
  };
  run.escape(component.call({ self: undefined, args: [props], node }, run));
  run.escape(given);
}
