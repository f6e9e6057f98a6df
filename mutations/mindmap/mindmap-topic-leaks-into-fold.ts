import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Cross-validation fits on a topic that it then tests, and its figures flatter the engine.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/fitting/folds.ts",
    find: "own.some((group) => held.includes(group))",
    replace: "own.every((group) => held.includes(group))",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/fitting/fitting.test.ts > cross-validation" },
});
