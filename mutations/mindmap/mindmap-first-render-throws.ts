import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The canvas uses its element before it exists, and the tab shows a crash card.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/client/canvas/canvas.tsx",
    find: "surface.current?.contains(",
    replace: "surface.current!.contains(",
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/canvas/canvas.page.test.ts > map canvas" },
});
