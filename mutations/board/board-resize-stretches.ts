import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The bitmap keeps its first size, so the drawing is stretched when the window changes.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/client/canvas/surface.ts",
    find: "size = [width, height];",
    replace: "if (!size[0]) size = [width, height];",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/layout.page.test.ts > layout" },
});
