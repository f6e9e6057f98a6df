import type { Rule } from "../rule.ts";
import { lastName, textOf } from "../trace/source.ts";
import { placeOf } from "./support/faults.ts";

export const styleUnowned: Rule = {
  id: "style-unowned",
  summary: "Style tags carry data-plugin",
  doc: "When a factory returns, DSH credits every `<style>` without `data-plugin` to that plugin. One that is added " +
    "later, in `apply` or a view, goes to whichever plugin loads next, and is removed with it.",
  bad: { "lib/client.js": 'style.id = "notes";' },
  good: { "lib/client.js": 'style.dataset.plugin = "@acme/notes";' },
  *check({ client, name }) {
    const [seen] = client?.seen("late-style") ?? [];
    const tagged = seen &&
      (seen.source.nodes("AssignmentExpression").some(({ left }) => lastName(left) === "plugin") ||
        seen.source.nodes("Literal").some((node) => textOf(node) === "data-plugin") ||
        seen.source.nodes("CallExpression").some((call) => textOf(call.arguments[0]) === "data-plugin"));
    if (!seen || tagged) return;
    const message =
      "This style tag has no data-plugin, so DSH credits it to another plugin and removes it with that one";
    yield { severity: "warning", at: placeOf(seen), message, fix: `Set style.dataset.plugin = "${name}"` };
  },
};
