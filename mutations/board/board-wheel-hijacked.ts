import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plain wheel zooms the board, and the chat will not scroll past it.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/editor/view.ts",
    find: "wheel.ctrlKey || wheel.metaKey ?",
    replace: "wheel.deltaY ?",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > zoom" },
});
