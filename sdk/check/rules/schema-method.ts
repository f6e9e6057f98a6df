import { field } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { entryOf } from "../version.ts";
import { throwsAt } from "./support/faults.ts";

/** Schemastery's way to say what zod says with each of these. */
const INSTEAD: Readonly<Record<string, string>> = {
  optional: "Leave it out: a field is optional unless it is .required()",
  nullable: "Leave it out: a field is optional unless it is .required()",
  enum: "Write z.union([…])",
  literal: "Write z.const(…)",
  record: "Write z.dict(…)",
  int: "Write .step(1)",
  describe: "Write .description(…)",
};

export const schemaMethod: Rule = {
  id: "schema-method",
  summary: "Schemastery is called with its own methods",
  doc: "DSH's schema library is imported as `z` by custom, but it is not zod: it has no `.optional()`, `z.enum()` or " +
    "`z.literal()`. The call throws while the module loads.",
  bad: { "lib/index.js": "limit: z.number().optional()" },
  good: { "lib/index.js": "limit: z.number().default(10)" },
  *check({ host, manifest, surveyed }) {
    // A copy of its own may be newer than DSH's.
    const known = surveyed && !field(manifest, "dependencies", "@deepseek-ai/schemastery");
    for (const seen of host.seen("schema-method")) {
      const fix = entryOf(INSTEAD, seen.name) ?? "Use a method that schemastery has";
      yield* throwsAt(host, seen, `Schemastery has no ${seen.name}()`, fix, {
        certain: known || Object.hasOwn(INSTEAD, seen.name),
      });
    }
  },
};
