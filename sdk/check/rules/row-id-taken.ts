import { laterRowIds } from "../../contract/drift.ts";
import type { TreeRow } from "../rows.ts";
import type { Rule } from "../rule.ts";
import { entryOf, has } from "../version.ts";
import { BOOT_FAILS } from "./support/faults.ts";

export const rowIdTaken: Rule = {
  id: "row-id-taken",
  summary: "Every row has an id of its own",
  doc: "Two rows with one id stop the boot, even if one is disabled. DSH has well over a hundred short ids and keeps " +
    "adding more, so the package name is the only safe one.",
  bad: { "cordis.patch.yml": "- id: storage" },
  good: { "cordis.patch.yml": "- id: acme-notes" },
  *check(subject) {
    const first = new Map<unknown, TreeRow>();
    for (const listed of subject.rows) {
      const { id } = listed.row;
      const earlier = id ? first.get(id) : undefined;
      if (!earlier) first.set(id, listed);
      if (!listed.own || typeof id !== "string") continue;
      const at = subject.inPatch(listed.pathOf("id"));
      const fix = `Use the package name: id: '${subject.name}'`;
      const later = entryOf(laterRowIds, id);
      if (earlier) {
        // In different groups the loader lets the second row take the first one's place.
        const fatal = earlier.siblings === listed.siblings && (earlier.own || !subject.isApplication);
        const owner = earlier.own ? "an earlier row of this patch" : `the row of ${earlier.name}`;
        const message = `The id "${id}" is taken by ${owner}, so ${
          fatal ? BOOT_FAILS : "the two clash in the web profile"
        }`;
        yield {
          severity: fatal ? "error" : "warning",
          at,
          message,
          fix: earlier.own ? "Remove one, or rename it" : fix,
        };
      } else if (later) {
        const message = `DSH from ${later.since} has a row "${id}" of its own, so there ${BOOT_FAILS}`;
        yield { severity: has(later, subject.version) ? "error" : "warning", at, message, fix };
      }
    }
  },
};
