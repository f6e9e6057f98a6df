import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The status is a footnote under the canvas, not the bar on top that the user drew.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/client/board.css",
    find: ".pb-status {\n  position: relative;",
    replace: ".pb-status {\n  order: 1;\n  position: relative;",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/layout.page.test.ts > layout" },
});
