import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Entries that shared one common word with a paraphrase outranked its answer.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/search/search.ts",
    find: "byChance ? SAY.chance : SAY.lexical",
    replace: "SAY.lexical",
  }],
  killedBy: { gate: "slow", check: "plugins/recall/model/model.slow.test.ts > search by meaning" },
});
