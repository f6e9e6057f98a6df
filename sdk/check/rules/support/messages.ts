import type { AnyNode } from "acorn";
import type { Trace } from "../../trace/mod.ts";
import type { Spot } from "../../trace/run.ts";
import { propertyOf } from "../../trace/source.ts";

/** The object literals that are messages for a session: they have a `content` and a `source` with a `kind`. */
export function* messagesIn({ sources }: Trace): Iterable<Spot & { kind: AnyNode }> {
  for (const source of sources) {
    for (const node of source.nodes("ObjectExpression")) {
      const kind = propertyOf(propertyOf(node, "source"), "kind");
      if (kind && propertyOf(node, "content")) yield { source, node, kind };
    }
  }
}
