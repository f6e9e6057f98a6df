import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Any older turn that scores above zero wins, so continuations are labelled as matches.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/restated.ts",
    find: "Math.max(LEAST_WEIGHT, LEAST_SHARE * total)",
    replace: "0",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > weak likeness" },
});
