import { stock } from "../../contract/stock/mod.ts";
import type { Rule } from "../rule.ts";
import { peek } from "../trace/values.ts";
import { placeOfValue } from "./support/faults.ts";
import { viewsOf } from "./support/views.ts";

const SLOT = "tool.call.toolview";

export const toolViewKey: Rule = {
  id: "tool-view-key",
  summary: "A tool view's key is the name of a tool",
  doc: "DSH picks a tool view by the tool's exact name. If a plugin has tools and tool views and no key matches, the " +
    "tool runs and its view never opens.",
  bad: { "lib/client.js": 'key: "find_notes"' },
  good: { "lib/client.js": 'key: "notes_find"' },
  *check({ host, client }) {
    const tools = host.calls("tools.register").map(({ args }) => peek(args[0], "name"));
    const views = viewsOf(client).filter(({ slot }) => slot === SLOT);
    const keys = views.map(({ options }) => options.peek("key"));
    if (tools.length === 0 || [...tools, ...keys].some((name) => typeof name !== "string")) return;
    if (keys.some((key) => tools.includes(key))) return;
    for (const [index, { seen, options }] of views.entries()) {
      if (stock.client.seats[SLOT].includes(`${keys[index]}@0`)) continue;
      const message = `"${keys[index]}" is not the name of one of the plugin's tools, so the view may never open`;
      yield { severity: "warning", at: placeOfValue(options, seen), message, fix: `Use one of: ${tools.join(", ")}` };
    }
  },
};
