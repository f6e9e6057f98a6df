import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The shorthand of defineTool is registered as JSON Schema, and a strict provider refuses every request.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'parameters: { type: "object", properties: { query: { type: "string" } } },',
    replace: 'parameters: { query: { type: "string", required: true } },',
  }],
  killedBy: { gate: "rules", check: "tool-parameters" },
});
