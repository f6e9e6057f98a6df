import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Deleting skips the history, so undo cannot bring the region back.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/editor/arrange.ts",
    find: "=> removeRegions(editor.selection)(editor);",
    replace: "=> ({ ...removeRegions(editor.selection)(editor), past: editor.past });",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > history" },
});
