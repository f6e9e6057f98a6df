import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A long text without sentence marks went to the encoder in one piece.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/chunks.ts", find: "sizeOf(sentence) > size ?", replace: "false ?" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/layers.test.ts > chunks" },
});
