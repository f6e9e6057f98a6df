import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Arms were fused by weighted score, and the one with larger numbers drowned the other.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/ranking.ts",
    find: "(rank <= LISTED ? say : say / 2) / (RANK_OFFSET + rank)",
    replace: "say * scores.get(entry)!",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/ranking.test.ts > fusion" },
});
