import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the outer ring of a region is sent, and the model sees no hole.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/budget.ts",
    find: "if (rings.length === 1) return",
    replace: "if (rings.length >= 1) return",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > combining regions" },
});
