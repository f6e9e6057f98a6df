import type { Source } from "../contract/client-shapes.ts";
import { preact } from "./island.ts";
import { hookOf } from "./source.ts";

/** Reads a part of a source in any component of a Preact view, and renders again when that part changes. */
export function useSource<Value, Selected>(source: Source<Value>, select: (value: Value) => Selected): Selected {
  return hookOf(preact, source)(select);
}
