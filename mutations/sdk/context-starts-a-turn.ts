import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Injected context counts as a question, and the conversation gains turns that nobody asked.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/session/turns.ts",
    find: 'message.source?.kind !== "user"',
    replace: 'message.role !== "user"',
  }],
  killedBy: { gate: "unit", check: "sdk/session/turns.test.ts > turns" },
});
