import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "What the user draws while the model is answering stays behind in the folded round.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/host/boards.ts",
    find: "carryOver(last, change, old?.content)",
    replace: "last",
  }],
  killedBy: { gate: "host", check: "plugins/board/host/board.host.test.ts > stored boards" },
});
