import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Verdicts never reach the tree, so a paid run changes nothing.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "input.verdicts?.[card.turn]",
    replace: "input.verdicts?.[-1]",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > verdicts" },
});
