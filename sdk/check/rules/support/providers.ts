import type { Trace } from "../../trace/mod.ts";
import { lastName, propertyOf, textOf } from "../../trace/source.ts";

/** Whether the package's own code provides a service, on a path that the trace followed or not. */
export function providesItself(trace: Trace, service: string): boolean {
  if (trace.seen("provide").some(({ name }) => name === service)) return true;
  return trace.sources.some((source) =>
    source.nodes("CallExpression").some(({ callee, arguments: args }) =>
      (callee.type === "Super" || /^(provide|accessor)$/.test(lastName(callee) ?? "")) &&
      args.some((arg) => textOf(arg) === service)
    ) ||
    source.nodes("PropertyDefinition").some(({ key, value }) =>
      lastName(key) === "provide" && textOf(value) === service
    ) ||
    source.nodes("ObjectExpression").some((object) => textOf(propertyOf(object, "provide")) === service)
  );
}
