import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The grid takes the lowest region instead of the topmost, and the model reads another drawing.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/grid.ts",
    find: "regions.toReversed()",
    replace: "regions",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > grid" },
});
