import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A key in a tool's output was saved in the transcript.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/chat.ts",
    find: "text: redact(text), failed",
    replace: "text, failed",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/skeleton.test.ts > the transcript" },
});
