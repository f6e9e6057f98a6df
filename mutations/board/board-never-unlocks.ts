import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A confirmation outlives its round, and the next round cannot be answered.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "sent: null };",
    replace: "sent: before.sent };",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > later rounds" },
});
