import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The level limit counts the title, so at one level the whole map is one card.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/layout.ts",
    find: "of inReadingOrder(tree, (node) => isOpen(folding, node))",
    replace: "of folding.levels > 1 ? inReadingOrder(tree, (node) => isOpen(folding, node)) : []",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > folding" },
});
