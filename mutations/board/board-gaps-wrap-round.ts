import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A row's last cell counts as the neighbour of the next row's first, and two gaps are reported as one.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/protocol/stats.ts",
    find: "col < 0 || col >= cols ||",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/protocol/message.test.ts > stats" },
});
