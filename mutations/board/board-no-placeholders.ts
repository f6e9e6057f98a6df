import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A call without a legend opens a board with no colour to draw with.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "|| legend.length === 0",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > placeholders" },
});
