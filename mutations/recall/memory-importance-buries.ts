import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A much-read entry outranked a better match.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/ranking.ts",
    find: "IMPORTANCE_SHARE = 0.005",
    replace: "IMPORTANCE_SHARE = 0.5",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/ranking.test.ts > importance" },
});
