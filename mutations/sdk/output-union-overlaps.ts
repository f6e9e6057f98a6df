import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Overlapping branches become oneOf, and DSH refuses a valid result that matches two.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/tool-schema.ts", find: " || new Set(types).size < types.length", replace: "" }],
  killedBy: { gate: "slow", check: "sdk/host/tool-schema.slow.test.ts > tool schemas" },
});
