import type { Rule } from "../rule.ts";
import { BOOT_FAILS } from "./support/faults.ts";

export const configRefused: Rule = {
  id: "config-refused",
  summary: "The row's config passes the plugin's Config",
  doc: "Cordis validates a row's `config` with the plugin's `Config` before `apply`. A row without one gives " +
    "`undefined`, which a zod object refuses, and a required key that the user is meant to fill in stops the boot " +
    "before they can. Schemas written with an imported schemastery or zod are read.",
  bad: { "cordis.patch.yml": "limit: twenty" },
  good: { "cordis.patch.yml": "limit: 20" },
  *check(subject) {
    for (const { row, refusals, certain } of subject.host.plugins) {
      for (const { path, reason } of row ? refusals : []) {
        yield {
          severity: certain ? "error" : "warning",
          at: subject.inPatch([...row?.pathOf("config") ?? [], ...path]),
          message: `${["config", ...path].join(".")} ${reason}, so ${BOOT_FAILS}`,
          fix: "Set it in the row, or give it a default in Config",
        };
      }
    }
  },
};
