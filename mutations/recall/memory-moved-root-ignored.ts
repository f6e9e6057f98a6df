import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A user who had moved their memory found it empty.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/store/roots.ts", find: "settings.memoryRoot ? expand", replace: "false ? expand" }],
  killedBy: { gate: "unit", check: "plugins/recall/store/roots.test.ts > roots" },
});
