import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A turn can be found as its own parent, so its card hangs from itself.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "find(card.link.parent) ?? null",
    replace: "find(card.link.parent) ?? (card.link.parent === card.turn ? { card, level: 0, children: [] } : null)",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > operations" },
});
