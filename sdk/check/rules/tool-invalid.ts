import type { Rule } from "../rule.ts";
import { isNoFunction } from "../trace/builtins.ts";
import { isNullish, Obj, peek } from "../trace/values.ts";
import { placeOfValue, throwsAt } from "./support/faults.ts";
import { SchemaJudge } from "./support/schemas.ts";

const SUBSET =
  "Keep to type, oneOf, properties, required, additionalProperties, items, enum and const; check the rest in execute";
const SHORTHAND =
  "In defineTool each property has a type and at most `required: true`, and each object says additionalProperties";

export const toolInvalid: Rule = {
  id: "tool-invalid",
  summary: "Each tool has an output and schemas that DSH accepts",
  doc:
    "`tools.register` throws unless the tool has `output: { schema, render }`, with a schema in DSH's small subset " +
    "of JSON Schema: `minimum`, `format`, `anyOf` and lists of types are all refused. `defineTool` takes a shorthand of " +
    "its own for both schemas, and throws on JSON Schema.",
  bad: { "lib/index.js": 'schema: { type: "array", items: { type: "string" }, maxItems: 20 },' },
  good: { "lib/index.js": 'schema: { type: "array", items: { type: "string" } },' },
  *check({ host, surveyed }) {
    for (const seen of [...host.calls("tools.register"), ...host.seen("define-tool")]) {
      const shorthand = seen.kind === "define-tool";
      const tool = shorthand ? seen.options : seen.args[0];
      const name = peek(tool, "name");
      const label = typeof name === "string" ? `The tool "${name}"` : "A tool";
      const options = { certain: surveyed, at: placeOfValue(tool, seen) };
      if (typeof tool === "string") {
        yield* throwsAt(host, seen, "tools.register is given a name", "Pass one object that holds the name", options);
      }
      if (!(tool instanceof Obj)) continue;
      if (name === "run_code") yield* throwsAt(host, seen, `${label} has a reserved name`, "Rename it", options);
      if (isNullish(tool.peek("output")) || (!shorthand && isNoFunction(peek(tool, "output", "render")))) {
        yield* throwsAt(host, seen, `${label} has no output.render`, "Add output: { schema, render }", options);
        continue;
      }
      const judge = new SchemaJudge(shorthand);
      judge.schema(peek(tool, "output", "schema"), "output.schema", tool);
      if (shorthand) judge.properties(tool.peek("parameters"), "parameters", tool);
      for (const { at, what } of judge.faults) {
        const place = { ...options, at: placeOfValue(at, seen) };
        yield* throwsAt(host, seen, `${label} is refused: ${what}`, shorthand ? SHORTHAND : SUBSET, place);
      }
    }
  },
};
