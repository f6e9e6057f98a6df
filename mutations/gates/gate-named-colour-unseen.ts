import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The theme gate knows only hex and functions, so a colour written by name passes.",
  origin: { kind: "guard" },
  edits: [{ file: "gates/theme/colours.ts", find: "`${NAMED.source}|${WRITTEN.source}`", replace: "WRITTEN.source" }],
  killedBy: { gate: "unit", check: "gates/theme/colours.test.ts > fixed colours" },
});
