import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tool reads an argument that its schema does not have.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/tool.ts",
    find: "args: StandardSchemaV1.InferOutput<Parameters>,",
    replace: "args: StandardSchemaV1.InferOutput<Parameters> & Record<string, string>,",
  }],
  killedBy: { gate: "type-cases", check: "tool-arguments-disagree" },
});
