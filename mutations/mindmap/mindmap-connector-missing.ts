import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the first child of each card gets a line; the others float.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/scene.ts",
    find: "if (needed) connectors",
    replace: "if (needed && to.rank === 0) connectors",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > connectors" },
});
