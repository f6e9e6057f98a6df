import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Proposals that do not fit into a message are not counted as left out.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "drawing.regions.length + drawing.proposals.length - regions.length",
    replace: "drawing.regions.length - own.length",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > region limit" },
});
