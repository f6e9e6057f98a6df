import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Recall matched keywords only, so a question in other words missed its entry.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/search/search.ts",
    find: "[semantic, SAY.semantic]",
    replace: "[new Map(), SAY.semantic]",
  }],
  killedBy: { gate: "slow", check: "plugins/recall/model/model.slow.test.ts > search by meaning" },
});
