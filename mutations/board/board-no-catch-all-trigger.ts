import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the listed categories trigger the board, so any other spatial question gets prose.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/protocol/guidance.ts",
    find: '; any other spatial doubt (purpose="other")',
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/guidance.test.ts > guidance" },
});
