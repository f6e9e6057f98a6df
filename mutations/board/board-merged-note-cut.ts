import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A note merged from two tabs is cut at 600 characters, and the model never reads the second tab's text.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "note: content.note.trim(),",
    replace: "note: content.note.trim().slice(0, 600),",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > message fields" },
});
