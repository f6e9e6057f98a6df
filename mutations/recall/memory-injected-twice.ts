import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The same entries were injected at every prompt, and stayed in the chat for good.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/unprompted.ts",
    find: "return chosen.filter(({ text }) => isNew(text));",
    replace: "return chosen;",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/replies.test.ts > what is recalled unasked" },
});
