import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The history has no cap, and memory grows with every edit.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/editor/state.ts",
    find: ".slice(-HISTORY_STEPS)",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > history" },
});
