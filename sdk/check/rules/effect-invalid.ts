import type { Rule } from "../rule.ts";
import { Absent, isNullish, List, Obj, Thing, type Value } from "../trace/values.ts";
import { throwsAt } from "./support/faults.ts";

function isInvalid(result: Value): boolean {
  if (!(result instanceof Thing)) return !isNullish(result);
  if (result instanceof List || result instanceof Absent || !(result instanceof Obj)) return false;
  return result.type === "object" && result.has("then") === false && result.has("@@iterator") === false;
}

export const effectInvalid: Rule = {
  id: "effect-invalid",
  summary: "An effect returns a clean-up function or nothing",
  doc:
    "Cordis takes what `ctx.effect`'s callback returns, and what an arrow or async `apply` returns, for the way to " +
    'undo it. Anything but a function, an iterable of functions or nothing throws "Invalid effect".',
  bad: { "lib/index.js": "ctx.effect(() => ({ dispose: () => store.clear() }));" },
  good: { "lib/index.js": "ctx.effect(() => () => store.clear());" },
  *check({ traces }) {
    for (const trace of traces) {
      for (const seen of trace.seen("effect")) {
        if (!isInvalid(seen.result)) continue;
        yield* throwsAt(
          trace,
          seen,
          "This returns a value that is no clean-up function",
          "Return a function, or nothing",
        );
      }
    }
  },
};
