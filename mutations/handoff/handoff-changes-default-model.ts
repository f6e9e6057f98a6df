import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Continuing a chat made its model the user's default.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/dsh-adapter.ts",
    find: "if (before) await defaults?.saveSelection(before);",
    replace: "",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > how a new chat is opened" },
});
