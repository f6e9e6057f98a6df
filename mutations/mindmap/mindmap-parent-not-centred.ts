import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A parent takes the row of its first child, so its lines double back.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/layout.ts",
    find: "(centreOf(box.children[0]) + centreOf(box.children[box.children.length - 1])) / 2",
    replace: "centreOf(box.children[0])",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > layout" },
});
