import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Nothing caps the depth, so a long chat takes one column for each turn.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "capped ? fitting(parent, input.maxDepth) : parent",
    replace: "parent",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > depth cap" },
});
