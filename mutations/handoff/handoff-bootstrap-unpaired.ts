import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The arms were resampled apart, so intervals were far too wide.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/evaluation/bootstrap.ts",
    find: "drawn.map((at) => b[at])",
    replace: "drawn.map(() => b[random.below(b.length)])",
  }],
  killedBy: {
    gate: "unit",
    check: "plugins/recall/domain/handoff/evaluation/evaluation.test.ts > the paired bootstrap",
  },
});
