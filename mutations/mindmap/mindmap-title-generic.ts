import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The title is a stock caption, not the first question.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: 'input.cards[0]?.question ?? ""',
    replace: '"Conversation"',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > title" },
});
