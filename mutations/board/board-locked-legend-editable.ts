import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The lock misses the legend, and removing a colour takes regions from a confirmed board.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/editor/state.ts",
    find: "if (isLocked(editor) || isEmpty(",
    replace: "if ((isLocked(editor) && after.legend === editor.content.legend) || isEmpty(",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > lock" },
});
