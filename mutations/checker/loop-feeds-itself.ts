import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A loop that adds to its own list is followed without end, and the rest of the plugin goes unchecked.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/trace/statements.ts", find: "of followed.slice()", replace: "of followed" }],
  killedBy: { gate: "unit", check: "sdk/check/trace/trace.test.ts > trace" },
});
