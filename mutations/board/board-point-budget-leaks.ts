import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Each path gets one point beyond its quota, and 800 are sent.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/shapes/simplify.ts",
    find: "spans.length + 1 < limit",
    replace: "spans.length < limit",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > point budget" },
});
