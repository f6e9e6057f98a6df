import type { Rule } from "../rule.ts";
import { Obj, peek, Thing } from "../trace/values.ts";
import { placeOfValue } from "./support/faults.ts";

export const toolParameters: Rule = {
  id: "tool-parameters",
  summary: "A tool's name and parameters are what a provider accepts",
  doc: "`tools.register` sends `parameters` to the model as it is, unchecked. It must be a JSON Schema of type " +
    "`object`, not the shorthand of `defineTool`, and the name may hold only letters, digits, `_` and `-`. A strict " +
    "provider otherwise answers 400 to every request that lists the tool, so every turn fails.",
  bad: { "lib/index.js": 'parameters: { query: { type: "string", required: true } },' },
  good: { "lib/index.js": 'parameters: { type: "object", properties: { query: { type: "string" } } },' },
  *check({ host }) {
    for (const seen of host.calls("tools.register")) {
      const [tool] = seen.args;
      if (!(tool instanceof Obj)) continue;
      const [name, parameters, type] = [tool.peek("name"), tool.peek("parameters"), peek(tool, "parameters", "type")];
      const label = typeof name === "string" ? `"${name}"` : "a tool";
      const consequence = "a strict provider refuses every request";
      if (type !== "object" && (!(type instanceof Thing) || type instanceof Obj)) {
        yield {
          severity: "warning",
          at: placeOfValue(parameters ?? tool, seen),
          message: `The parameters of ${label} are no JSON Schema of type "object", so ${consequence}`,
          fix: 'Write { type: "object", properties, required }, or pass the tool through defineTool',
        };
      }
      if (typeof name === "string" && !/^[\w-]{1,64}$/.test(name)) {
        const message = `The tool name ${label} is not 1 to 64 letters, digits, _ and -, so ${consequence}`;
        yield { severity: "warning", at: placeOfValue(tool, seen), message, fix: "Rename it" };
      }
    }
  },
};
