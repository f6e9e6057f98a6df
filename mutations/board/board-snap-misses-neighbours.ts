import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the edges of the board attract, and slivers stay between neighbours.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/editor/snap.ts",
    find: "!moving.has(key) &&",
    replace: "moving.has(key) &&",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > snapping" },
});
