import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An editor that trimmed spaces changed the ids of entries without anchors.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/store/markdown-source.ts",
    find: "oneLine(block.text.normalize())",
    replace: "block.text",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/corpus.test.ts > the index" },
});
