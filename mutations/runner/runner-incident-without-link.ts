import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A case calls itself an incident with no report to show, and the museum lists it as history.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/mutation.ts", find: 'origin?.kind !== "incident"', replace: "true" }],
  killedBy: { gate: "unit", check: "sdk/mutate/cases.test.ts > loading cases" },
});
