import type { Availability } from "../../contract/entry.ts";
import { browserModules } from "../../contract/modules.ts";
import { stock } from "../../contract/stock/mod.ts";
import { field } from "../package/manifest.ts";
import type { Rule } from "../rule.ts";
import { moduleId } from "../trace/browser.ts";
import { drifts, entryOf } from "../version.ts";
import { drift, PAGE_FAILS, placeOf, throwsAt } from "./support/faults.ts";
import { isDshPackage } from "./support/packages.ts";

export const clientRequire: Rule = {
  id: "client-require",
  summary: "The client bundle requires only what the page has",
  doc:
    "The page's `require` knows React, Cordis, DSH's slots and primitives, and the client halves of other rows. It " +
    "throws on anything else, Node's modules and the plugin's own other files included. A `require` inside `try` is " +
    "taken for a test.",
  bad: { "lib/client.js": 'const { h } = require("preact");' },
  good: { "lib/client.js": 'const { createElement: h } = require("react");' },
  *check(subject) {
    const { client, rows } = subject;
    for (const seen of client?.seen("require") ?? []) {
      const { specifier, reach } = seen;
      const id = moduleId(specifier);
      const entry = entryOf<Availability>(browserModules, specifier) ??
        entryOf<Availability>(browserModules, `${id}/client`);
      if (!client || reach === "caught") continue;
      if (drifts(entry)) {
        const use = {
          at: placeOf(seen),
          what: `module "${specifier}"`,
          consequence: PAGE_FAILS,
          fatal: reach === "load",
        };
        yield* drift(subject, entry, { ...use, fix: "Bundle what it gave, or require it inside try" });
      } else if (!entry && !Object.hasOwn(stock.client.modules, id) && !rows.some(({ name }) => name === id)) {
        const external = field(subject.manifest, "dsh", "client", "external");
        const another = subject.startsOtherCode && Array.isArray(external) && external.includes(specifier);
        const certain = !another && (subject.surveyed || !isDshPackage(id));
        yield* throwsAt(client, seen, `The page has no module "${specifier}"`, "Bundle it: do not mark it external", {
          certain,
        });
      }
    }
  },
};
