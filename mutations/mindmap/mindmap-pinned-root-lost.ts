import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A turn pinned as a new branch is treated as automatic, so the choice is undone.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{ file: "plugins/mindmap/domain/tree.ts", find: "if (pin !== undefined)", replace: "if (pin != null)" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > pins" },
});
