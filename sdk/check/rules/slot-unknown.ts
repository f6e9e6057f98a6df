import { slots } from "../../contract/slots.ts";
import { slotOf } from "../offer.ts";
import type { Rule } from "../rule.ts";
import { Obj } from "../trace/values.ts";
import { drifts } from "../version.ts";
import { drift, placeOf, suggestion, throwsAt } from "./support/faults.ts";
import { viewsOf } from "./support/views.ts";

export const slotUnknown: Rule = {
  id: "slot-unknown",
  summary: "Every slot that the plugin fills is declared",
  doc:
    "`slots.register` throws for a slot that nobody has declared. Inside `slots.inject` it waits instead, and the view " +
    "silently never shows: that is a warning, since another plugin may declare the slot.",
  bad: { "lib/client.js": 'name: "settings.plugin.item", key: "notes"' },
  good: { "lib/client.js": 'name: "settings.section", id: "notes"' },
  *check(subject) {
    const { client } = subject;
    const views = viewsOf(client);
    const children = views.map(({ options }) => options.peek("children"));
    const declared = new Set(children.flatMap((value) => value instanceof Obj ? value.keys() : []));
    const filled = new Set(views.map(({ slot }) => slot));
    for (const { seen, slot } of views) {
      const entry = slotOf(slot);
      if (!client || declared.has(slot) || seen.reach === "caught") continue;
      const fix = `${suggestion(slot, Object.keys(slots))}"tenon inspect" lists the slots`;
      const consequence = "the view never shows";
      if (seen.reach === "load" && !subject.offers.client.declares(slot)) {
        const certain = (subject.surveyed || entry !== undefined) &&
          children.every((value) => value === undefined || value instanceof Obj);
        yield* throwsAt(client, seen, `DSH ${subject.version} declares no slot "${slot}"`, fix, { certain });
      } else if (!entry) {
        const message = `DSH declares no slot "${slot}", so unless another plugin does ${consequence}`;
        yield { severity: "warning", at: placeOf(seen), message, fix };
      } else if (
        drifts(entry) && !filled.has(entry.instead ?? "")
      ) {
        yield* drift(subject, entry, { at: placeOf(seen), what: `slot "${slot}"`, consequence, fatal: false });
      }
    }
  },
};
