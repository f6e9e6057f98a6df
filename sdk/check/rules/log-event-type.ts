import { stock } from "../../contract/stock/mod.ts";
import type { Rule } from "../rule.ts";
import { placeOf } from "./support/faults.ts";

export const logEventType: Rule = {
  id: "log-event-type",
  summary: "The plugin appends no event type of its own to a session",
  doc: "`session.append` accepts any type, but DSH refuses to read a log that holds one it does not know. The " +
    "conversation works until it is reopened, and removing the plugin does not bring it back.",
  bad: { "lib/index.js": 'agent.session.append("notes/added", { text: rawInput });' },
  good: { "lib/index.js": "store.add(rawInput.trim());" },
  *check({ host }) {
    for (const seen of host.seen("append")) {
      if (!/^[\w@:.-]+\/[\w./-]+$/.test(seen.type) || stock.logEvents.includes(seen.type)) continue;
      yield {
        severity: "warning",
        at: placeOf(seen),
        message: `"${seen.type}" is no event type of DSH, so a conversation in which this runs cannot be reopened`,
        fix: "Keep the plugin's data in a file of its own",
      };
    }
  },
};
