import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A word used in one earlier turn is offered as a theme of the conversation.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/keywords.ts", find: "turns >= 2", replace: "turns >= 1" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/keywords.test.ts > keywords" },
});
