import { type EventEntry, hostEvents } from "../../contract/events.ts";
import type { Rule } from "../rule.ts";
import { drifts, entryOf } from "../version.ts";
import { drift, placeOf } from "./support/faults.ts";

/** Events of other Cordis hosts, which this one never sends. */
const FOREIGN: Readonly<Record<string, string>> = {
  dispose: "Return the clean-up from ctx.effect(() => () => …)",
  ready: "Do the work in apply",
};

export const eventMissing: Rule = {
  id: "event-missing",
  summary: "Every event listened to is sent",
  doc:
    "A listener for an event that DSH does not send never runs, and nothing says so. `dispose` and `ready` belong to " +
    "other versions of Cordis. An event that only some DSH versions send passes if its counterpart has a listener too.",
  bad: { "lib/index.js": 'ctx.on("agent/session-start", () => store.clear());' },
  good: { "lib/index.js": 'ctx.on("session/disposed", () => store.clear());' },
  *check(subject) {
    for (const trace of subject.traces) {
      const listeners = trace.seen("listen");
      const events = new Set(listeners.map(({ event }) => event));
      for (const seen of listeners) {
        const { event } = seen;
        const [entry, fix] = [entryOf<EventEntry>(hostEvents, event), entryOf(FOREIGN, event)];
        const consequence = "the listener never runs";
        if (fix) {
          yield { severity: "warning", at: placeOf(seen), message: `DSH sends no "${event}", so ${consequence}`, fix };
        }
        if (!drifts(entry) || events.has(entry.instead ?? "")) continue;
        yield* drift(subject, entry, { at: placeOf(seen), what: `event "${event}"`, consequence, fatal: false });
      }
    }
  },
};
