import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Pointer positions ignore the view, so a shape drawn while zoomed in lands elsewhere.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/editor/pointer.ts",
    find: "drag(toWorld(view, at), modifiers)",
    replace: "drag(at, modifiers)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > zoom" },
});
