import type { Trace } from "../../trace/mod.ts";
import { lastName, propertyOf, type Source, textOf } from "../../trace/source.ts";

/** The names that a file's text gives to `provide` or to a base class. */
function namesProvidedIn(source: Source): (string | undefined)[] {
  const providing = source.nodes("CallExpression").filter(({ callee }) =>
    callee.type === "Super" || /^(provide|accessor)$/.test(lastName(callee) ?? "")
  );
  return [
    ...providing.flatMap((call) => call.arguments),
    ...source.nodes("PropertyDefinition").map(({ key, value }) => lastName(key) === "provide" ? value : undefined),
    ...source.nodes("ObjectExpression").map((object) => propertyOf(object, "provide")),
  ].map(textOf);
}

const provided = new WeakMap<Trace, Set<string | undefined>>();

/** Whether the package's own code provides a service, on a path that the trace followed or not. */
export function providesItself(trace: Trace, service: string): boolean {
  const names = provided.get(trace) ??
    new Set([...trace.seen("provide").map(({ name }) => name), ...trace.sources.flatMap(namesProvidedIn)]);
  provided.set(trace, names);
  return names.has(service);
}
