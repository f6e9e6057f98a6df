import { driftingExports, practices } from "../../contract/drift.ts";
import type { Rule } from "../rule.ts";
import { entryOf, has } from "../version.ts";
import { drift, outcomeOf, placeOf, throwsAt } from "./support/faults.ts";

export const exportMissing: Rule = {
  id: "export-missing",
  summary: "Every imported name is exported",
  doc:
    "An ES module that imports a name which its target lacks does not link, and none of its code runs. In the page " +
    "a missing name is `undefined` until it is used. Names are looked up in the package's own files and in DSH's " +
    "packages; those that a later DSH drops give a warning.",
  bad: { "lib/index.js": 'import { z } from "@deepseek-ai/schemastery";' },
  good: { "lib/index.js": 'import z from "@deepseek-ai/schemastery";' },
  *check(subject) {
    for (const trace of subject.traces) {
      const used = trace.seen("absent").filter(({ owner }) => owner.includes("/") || owner.startsWith("react"))
        .map((seen) => ({ ...seen, specifier: seen.owner, name: seen.member }));
      for (const seen of [...trace.seen("missing-export"), ...used]) {
        const { specifier, name } = seen;
        const later = entryOf(driftingExports, `${specifier}#${name}`);
        if (later && has(later, subject.version)) continue;
        const fix = later ? `It comes with DSH ${later.since}` : "Import a name that it exports";
        const certain = subject.surveyed || specifier.startsWith(".");
        yield* throwsAt(trace, seen, `"${specifier}" has no export "${name}"`, fix, { certain });
      }
      for (const seen of trace.seen("dsh-export")) {
        const { specifier, name, reach, node } = seen;
        const entry = entryOf(driftingExports, `${specifier}#${name}`);
        const at = placeOf(seen);
        if (entry && reach !== "caught" && node.type === "ImportSpecifier") {
          const what = `export "${name}" in ${specifier}`;
          yield* drift(subject, entry, { at, what, consequence: outcomeOf(trace), fatal: reach === "load" });
        } else if (specifier.endsWith("/dsh-client-ui-primitives") && /^Icon\w+\d\d$/.test(name)) {
          const consequence = "a view that shows one is empty";
          yield* drift(subject, practices.sizedIcons, { at, what: "icons named by size", consequence, fatal: false });
        }
      }
    }
  },
};
