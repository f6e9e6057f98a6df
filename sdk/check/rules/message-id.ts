import type { Rule } from "../rule.ts";
import { lastName, propertyOf, textOf } from "../trace/source.ts";
import { placeOf } from "./support/faults.ts";
import { messagesIn } from "./support/messages.ts";

export const messageId: Rule = {
  id: "message-id",
  summary: "An injected message has an id",
  doc: "A message without `id` is accepted and logged, and then makes the conversation unloadable after a restart. " +
    "`createUserMessage` adds one.",
  bad: { "lib/index.js": "agent.inject({" },
  good: { "lib/index.js": "agent.inject({\n        id: crypto.randomUUID()," },
  *check({ host }) {
    const injected = new Set<unknown>(
      host.sources.flatMap((source) => source.nodes("CallExpression"))
        .filter(({ callee }) => /^(inject|followup|steer|deferContext)$/.test(lastName(callee) ?? ""))
        .flatMap((call) => call.arguments),
    );
    for (const spot of messagesIn(host)) {
      const { node } = spot;
      const spreads = node.type === "ObjectExpression" && node.properties.some(({ type }) => type === "SpreadElement");
      if (spreads || propertyOf(node, "id") || !injected.has(node) || textOf(propertyOf(node, "role")) !== "user") {
        continue;
      }
      const message = "This message has no id, so a conversation that holds it cannot be reopened";
      yield { severity: "warning", at: placeOf(spot), message, fix: "Add id: crypto.randomUUID()" };
    }
  },
};
