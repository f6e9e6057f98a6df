import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Proposals lie above the user's regions, and the drawing is missing from the plan.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/protocol/message.ts",
    find: "[...wire.slice(own.length), ...wire.slice(0, own.length)]",
    replace: "wire",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > proposals in a message" },
});
