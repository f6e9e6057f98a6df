import type { ValuePath } from "../../../manifest/locate.ts";
import { isJs } from "../../../manifest/patch.ts";

/** A value of a patch and every value inside it, each with its path. */
export function* valuesIn(value: unknown, path: ValuePath): Iterable<{ value: unknown; path: ValuePath }> {
  yield { value, path };
  if (typeof value !== "object" || value === null || isJs(value)) return;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    yield* valuesIn(child, [...path, key]);
  }
}
