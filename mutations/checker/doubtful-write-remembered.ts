import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A value set on a path that may not run is taken as certain, and a healthy plugin fails.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/trace/run.ts", find: "        cell.value = UNKNOWN;\n", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/check/trace/trace.test.ts > trace soundness" },
});
