import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Shortcuts fire while the user types, and Backspace in a label deletes the region.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/editor/keys.ts",
    find: 'if (on === "text") return undefined;',
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/editor/editor.test.ts > keyboard" },
});
