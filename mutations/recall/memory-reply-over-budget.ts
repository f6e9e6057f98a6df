import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The matched text was added to a full line, and five hits overran their budget.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/replies.ts", find: "room - match.length", replace: "room" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/replies.test.ts > replies" },
});
