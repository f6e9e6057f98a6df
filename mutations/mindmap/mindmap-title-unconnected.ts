import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "No lines leave the title, so the branches float.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/scene.ts",
    find: "if (needed) connectors",
    replace: "if (needed && box.node) connectors",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > connectors" },
});
