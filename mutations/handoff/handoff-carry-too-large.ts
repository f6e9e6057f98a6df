import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The table's default size grew past a quarter of the fixed cut.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/settings.ts",
    find: "CARRY_TOKENS = 1200",
    replace: "CARRY_TOKENS = 2000",
  }],
  killedBy: {
    gate: "unit",
    check: "plugins/recall/domain/handoff/evaluation/evaluation.test.ts > the carry on the forty scenarios",
  },
});
