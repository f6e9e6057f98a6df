import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A pointer that the browser cancels leaves its half-drawn shape on the board.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/editor/pointer.ts",
    find: "lift(id, cancel)",
    replace: "lift(id, finish)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > pointer" },
});
