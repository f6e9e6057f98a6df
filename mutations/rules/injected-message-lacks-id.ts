import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An injected message has no id, and the conversation cannot be reopened after a restart.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "agent.inject({\n        id: crypto.randomUUID(),",
    replace: "agent.inject({",
  }],
  killedBy: { gate: "rules", check: "message-id" },
});
