import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The note is sent as feedback, and its constraints are ignored.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "note: clip(content.note, LIMITS.note),",
    replace: "",
  }, {
    file: "plugins/board/domain/protocol/message.ts",
    find: "clip(feedback, LIMITS.feedback)",
    replace: "clip(feedback || content.note, LIMITS.feedback)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > message fields" },
});
