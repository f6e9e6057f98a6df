import type { Rule } from "../rule.ts";
import { throwsAt } from "./support/faults.ts";

export const serviceTaken: Rule = {
  id: "service-taken",
  summary: "The plugin provides no service that DSH provides",
  doc: "A service has one provider. To replace one of DSH's, disable its row in the patch, or keep yours apart with " +
    "`isolate`.",
  bad: { "lib/index.js": 'ctx.provide("storage", store);' },
  good: { "lib/index.js": 'ctx.provide("notes", store);' },
  *check(subject) {
    if (!subject.mountsItself || subject.isApplication) return;
    const isolated = subject.rows.flatMap((row) => row.isolated);
    const disables = subject.rows.some(({ own, pathOf }) => !own && pathOf("disabled"));
    for (const trace of subject.traces) {
      for (const seen of trace.seen("provide")) {
        if (!subject.offers[trace.half].mounts(seen.name) || isolated.includes(seen.name)) continue;
        const fix = "Choose another name, or disable DSH's row";
        yield* throwsAt(trace, seen, `DSH provides "${seen.name}" already`, fix, { certain: !disables });
      }
    }
  },
};
