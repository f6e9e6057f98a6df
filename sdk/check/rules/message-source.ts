import { practices, sourceKinds } from "../../contract/drift.ts";
import type { Rule } from "../rule.ts";
import { textOf } from "../trace/source.ts";
import { drift, placeOf } from "./support/faults.ts";
import { messagesIn } from "./support/messages.ts";

export const messageSource: Rule = {
  id: "message-source",
  summary: "An injected message's source suits the session's format",
  doc:
    'Up to log format 3 a plugin\'s message has `source.kind: "plugin"`; format 4 refuses that and fails the turn. ' +
    'It wants `"plugin:<name>"`, which must not be written early: the migration to format 3 refuses a log with any ' +
    "kind that it does not know. Choose by `session.header.version`.",
  bad: { "lib/index.js": 'kind: "plugin"' },
  good: { "lib/index.js": 'kind: agent.session.header.version >= 4 ? "plugin:notes" : "plugin"' },
  *check(subject) {
    if (!subject.mountsItself) return;
    for (const { source, kind: node } of messagesIn(subject.host)) {
      const [kind, at] = [textOf(node), placeOf({ source, node })];
      if (kind === "plugin") {
        const consequence = "a turn with this message fails";
        yield* drift(subject, practices.pluginSourceKind, {
          at,
          what: 'source kind "plugin"',
          consequence,
          fatal: false,
        });
      } else if (kind !== undefined && !sourceKinds.includes(kind)) {
        yield {
          severity: "warning",
          at,
          message: `DSH from ${practices.ownSourceKinds.until} cannot migrate a log with the source kind "${kind}", ` +
            "so conversations written before it no longer open",
          fix: `Write "plugin", and ${practices.pluginSourceKind.instead}`,
        };
      }
    }
  },
};
