import { isMapping } from "../../manifest/patch.ts";
import { asText } from "../package/manifest.ts";
import type { Fault, Rule } from "../rule.ts";
import type { ValuePath } from "../../manifest/locate.ts";
import { BOOT_FAILS, suggestion } from "./support/faults.ts";

const ROW_KEYS = ["id", "name", "config", "disabled", "inject", "group", "isolate", "intercept"];

export const patchShape: Rule = {
  id: "patch-shape",
  summary: "insert is a list of rows, and each row has a name",
  doc: "DSH checks no more than that a patch is a list of mappings, and then crashes on what it did not expect. " +
    `A row knows the keys ${ROW_KEYS.map((key) => `\`${key}\``).join(", ")}; any other is passed over in silence, ` +
    "which is what happens to settings indented one level too little.",
  bad: { "cordis.patch.yml": 'package: "@acme/notes"' },
  good: { "cordis.patch.yml": 'name: "@acme/notes"' },
  *check(subject) {
    const error = (path: ValuePath | undefined, what: string, fix: string): Fault => (
      { severity: "error", at: subject.inPatch(path), message: `${what}, so ${BOOT_FAILS}`, fix }
    );
    const skipped = new Set(subject.skipped.map(({ path }) => path[0]));
    for (const [index, { insert }] of (subject.patch ?? []).entries()) {
      if (!insert || skipped.has(index)) continue;
      if (!Array.isArray(insert) || !insert.every(isMapping)) {
        yield error(
          [index, "insert"],
          "insert is not a list of rows",
          'Write each row as "- id: …" with "name: …" below',
        );
      }
    }
    for (const { row, name, own, enabled, pathOf } of subject.rows) {
      const label = `The row ${row.id === undefined ? "without an id" : `"${asText(row.id)}"`}`;
      if (own && name === undefined && enabled !== false) {
        yield error(pathOf(), `${label} has no name`, `Add name: '${subject.name}'`);
      }
      if (own && row.group && !Array.isArray(row.config)) {
        yield error(pathOf("config"), `${label} is a group whose config is not a list`, "List its rows under config");
      }
      if (pathOf("inject") && row.inject && typeof row.inject !== "object" && enabled !== false) {
        yield error(pathOf("inject"), `${label} has an inject that is not a list`, `Write [${row.inject}]`);
      }
      for (const key of Object.keys(row)) {
        if (ROW_KEYS.includes(key) || !pathOf(key)) continue;
        const message = `${label} has the key "${key}", which DSH passes over`;
        const fix = `${suggestion(key, ROW_KEYS)}Settings go under config`;
        yield { severity: "warning", at: subject.inPatch(pathOf(key)), message, fix };
      }
    }
  },
};
