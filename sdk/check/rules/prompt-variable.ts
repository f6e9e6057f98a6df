import { stock } from "../../contract/stock/mod.ts";
import type { Rule } from "../rule.ts";
import { peek } from "../trace/values.ts";
import { placeOfValue } from "./support/faults.ts";

export const promptVariable: Rule = {
  id: "prompt-variable",
  summary: "Prompt text holds no unknown {{variable}}",
  doc:
    "DSH fills in `{{name}}` in prompt sections and contexts, and fails the turn on a name that nobody registered. " +
    "To carry such text, register it as the value of a variable: values are not scanned again.",
  bad: { "lib/index.js": 'text: "Write each note as {{title}}: {{body}}"' },
  good: { "lib/index.js": "text: advice" },
  *check({ host }) {
    const own = host.calls("systemPrompt.variable").map(({ args }) => args[0]);
    if (own.some((name) => typeof name !== "string")) return;
    const known = [...stock.host.taken["prompt variable"], ...own];
    for (const seen of [...host.calls("systemPrompt.section"), ...host.calls("systemPrompt.context")]) {
      const text = peek(seen.args[0], "text");
      const unknown = typeof text === "string" &&
        [...text.matchAll(/\{\{([^{}]*)\}\}/g)].find(([, name]) => !known.includes(name));
      if (!unknown) continue;
      yield {
        severity: seen.reach === "load" ? "error" : "warning",
        at: placeOfValue(seen.args[0], seen),
        message: `The prompt text holds ${unknown[0]}, which is no variable, so every turn fails`,
        fix: 'Register the text with systemPrompt.variable("name", () => text), and write {{name}}',
      };
    }
  },
};
