import { stock } from "../../contract/stock/mod.ts";
import { slotOf } from "../offer.ts";
import type { Rule } from "../rule.ts";
import { Thing } from "../trace/values.ts";
import { entryOf } from "../version.ts";
import { placeOfValue, throwsAt } from "./support/faults.ts";
import { viewsOf } from "./support/views.ts";

export const slotTaken: Rule = {
  id: "slot-taken",
  summary: "No view takes a seat that is occupied",
  doc: "A single slot holds one view for each `priority`, and a list or keyed slot one for each `id` or `key` and " +
    "priority. DSH's own views sit at priority 0; to replace one, register at a lower priority.",
  bad: { "lib/client.js": 'name: "settings.section", id: "general"' },
  good: { "lib/client.js": 'name: "settings.section", id: "notes"' },
  *check(subject) {
    const { client } = subject;
    const stockHolds = subject.surveyed && !subject.rows.some(({ own, pathOf }) => !own && pathOf("disabled"));
    const taken = new Set<string>();
    for (const { seen, slot, options } of viewsOf(client)) {
      const kind = slotOf(slot)?.kind;
      const name = kind === "single" ? "" : options.peek(kind === "keyed" ? "key" : "id");
      const priority = options.peek("priority") ?? 0;
      if (!client || !kind || kind === "chain" || typeof name !== "string" || priority instanceof Thing) continue;
      const seat = `${name}@${priority}`;
      const what = `${name ? `"${name}" in ` : ""}"${slot}" at priority ${priority}`;
      const replace = `priority: ${typeof priority === "number" ? priority - 1 : -1} to replace the view`;
      const fix = kind === "single"
        ? `This slot shows one view, whatever its id or order: set ${replace}`
        : `Choose another ${kind === "keyed" ? "key" : "id"}, or set ${replace}`;
      const at = placeOfValue(options, seen);
      if (subject.mountsItself && entryOf(stock.client.seats, slot)?.includes(seat)) {
        yield* throwsAt(client, seen, `DSH holds ${what}`, fix, { at, certain: stockHolds });
      } else if (seen.reach === "load") {
        if (taken.has(what)) yield* throwsAt(client, seen, `The plugin registers ${what} twice`, fix, { at });
        taken.add(what);
      }
    }
  },
};
