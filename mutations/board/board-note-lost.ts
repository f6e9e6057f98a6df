import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The note is sent as feedback, and its constraints are ignored.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "note: content.note.trim(),",
    replace: "",
  }, {
    file: "plugins/board/domain/protocol/message.ts",
    find: "feedback.trim()",
    replace: "(feedback || content.note).trim()",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > message fields" },
});
