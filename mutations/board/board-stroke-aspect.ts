import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Stroke distance ignores the aspect, so a vertical stroke is 1.78 times too wide at 16:9.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/shapes/geometry.ts",
    find: "[Math.max(1, ratio), Math.max(1, 1 / ratio)]",
    replace: "[1, 1]",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > grid" },
});
