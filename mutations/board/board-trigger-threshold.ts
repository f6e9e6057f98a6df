import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A trigger holds a number, the model computes against it, and the board is skipped.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/protocol/guidance.ts",
    find: "| describe a layout in prose |",
    replace: "| describe a layout in more than 3 lines |",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/guidance.test.ts > guidance" },
});
