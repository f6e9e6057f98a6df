import type { SkippedEntry } from "../../manifest/compose.ts";
import { splitSpecifier } from "../package/resolver.ts";
import type { Rule } from "../rule.ts";
import { typeOf } from "../trace/values.ts";

const REASONS: Record<SkippedEntry["reason"], string> = {
  "no-id": "has neither insert nor id",
  "unknown-id": "names a row that the web profile does not have",
  "not-a-group": "inserts into a row that is no group",
  "other-name": "gives another name than the row has, and an override cannot change a name",
};

export const patchNoEffect: Rule = {
  id: "patch-no-effect",
  summary: "Every entry of the patch takes effect",
  doc: "An entry without `insert` changes an existing row. If there is none by that id, DSH skips the entry with a " +
    "warning that `dsh web` does not print. A row written without `insert` therefore installs, boots and never loads.",
  bad: { "cordis.patch.yml": "- id: plugins\n  insert:" },
  good: { "cordis.patch.yml": "- insert:" },
  *check(subject) {
    const { patch, name, skipped, rows, host } = subject;
    if (!patch) return;
    const mounted = rows.some((row) => splitSpecifier(row.name ?? "")[0] === name);
    // With no row of its own, a package whose main entry is a plugin has plainly meant to have one.
    const lost = !mounted && !rows.some(({ own }) => own) &&
      (host.plugins.some(({ apply }) => typeOf(apply) === "function") || subject.clientFile !== undefined);
    const row = `- insert: [{ id: '${name}', name: '${name}' }]`;
    for (const { path, reason } of skipped) {
      const fatal = lost ||
        (!mounted && JSON.stringify(patch[Number(path[0])]).includes(`"name":${JSON.stringify(name)}`));
      yield {
        severity: fatal ? "error" : "warning",
        at: subject.inPatch(path),
        message: `Entry ${Number(path[0]) + 1} ${REASONS[reason]}, so DSH skips it${
          fatal ? " and never loads the plugin" : ""
        }`,
        fix: fatal ? `Add the row with ${row}` : "Correct the id, or put a new row under insert",
      };
    }
    if (patch.length === 0) {
      // A plugin that is meant for an agent preset has such a patch on purpose.
      const message = "The patch is empty, so the plugin loads only where its user adds a row";
      yield { severity: "warning", at: subject.inPatch([]), message, fix: `Add ${row}` };
    }
  },
};
