import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The depth cap changes a turn's real parent, not only where it is drawn.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "      parent,\n      drawnParent,",
    replace: "      parent: drawnParent,\n      drawnParent,",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > depth cap" },
});
