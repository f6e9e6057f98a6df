import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Cells are sampled at their corners, and every border shifts.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/grid.ts",
    find: "(col + 0.5) / cols, (row + 0.5) / rows",
    replace: "col / cols, row / rows",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > grid" },
});
