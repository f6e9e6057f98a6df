import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tool returns what its output schema refuses, and every call fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/tool.ts",
    find: "): NoInfer<StandardSchemaV1",
    replace: "): unknown | NoInfer<StandardSchemaV1",
  }],
  killedBy: { gate: "type-cases", check: "tool-result-disagrees" },
});
