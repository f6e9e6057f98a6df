import { type PropEntry, sessionProps } from "../../contract/slots.ts";
import { slotOf } from "../offer.ts";
import type { Rule } from "../rule.ts";
import { entryOf } from "../version.ts";
import { placeOf } from "./support/faults.ts";

export const hookMissing: Rule = {
  id: "hook-missing",
  summary: "Every hook that a view takes from its props is given to it",
  doc:
    "DSH turns each source under `hooks` in what `inject` returns into a prop: `hooks.chat` becomes `useChat`. A source " +
    "outside `hooks` is passed as it is. Root slots get no session hooks. The page lives on, with an empty view.",
  bad: { "lib/client.js": "inject: () => ({ count })" },
  good: { "lib/client.js": "inject: () => ({ hooks: { count } })" },
  *check({ client, version }) {
    for (const seen of client?.seen("missing-hook") ?? []) {
      const { slot, prop, unbound, reach } = seen;
      if (reach === "caught") continue;
      const ofSession = entryOf<PropEntry>(sessionProps, prop);
      const fix = unbound || !ofSession
        ? `Return the source under hooks, as hooks.${prop[3].toLowerCase()}${prop.slice(4)}`
        : slotOf(slot)?.scope === "root"
        ? "Move the view to a slot of a session"
        : `Test for it, and use ${ofSession.instead} where it is missing`;
      const message = `On DSH ${version} this view of "${slot}" gets no ${prop}, so it throws and stays empty`;
      yield { severity: unbound ? "error" : "warning", at: placeOf(seen), message, fix };
    }
  },
};
