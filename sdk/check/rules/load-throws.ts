import { splitSpecifier } from "../package/resolver.ts";
import type { Rule } from "../rule.ts";
import { throwsAt } from "./support/faults.ts";

const PAGE_LOADER = "@deepseek-ai/dsh-client-modules";

export const loadThrows: Rule = {
  id: "load-throws",
  summary: "Nothing throws on the way through apply",
  doc: "The top level of each module, the client's factory and `apply` are followed with the config that the patch " +
    "gives. A `throw`, a property of `undefined` or a `const` read before its declaration on that way fails every " +
    "load. Without a `Config` schema, a row that has no `config` passes `undefined`.",
  bad: { "lib/index.js": "const store = createStore(config.limit);\n  const limit = size, size = 3;" },
  good: { "lib/index.js": "const store = createStore(config.limit);" },
  *check({ traces, name, rows }) {
    // What no row mounts may be an abstract class. And the page sets up its own loader before it starts it.
    if (!rows.some((row) => splitSpecifier(row.name ?? "")[0] === name) || name === PAGE_LOADER) return;
    for (const trace of traces) {
      // What follows the first failure is never reached.
      const [first] = trace.seen("throw");
      if (first) {
        yield* throwsAt(
          trace,
          first,
          `While it loads, the code ${first.what}`,
          "Make it load with the config of a fresh install",
        );
      }
    }
  },
};
