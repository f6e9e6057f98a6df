import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Raw shared weight replaces its share of the question, so a passing mention counts as a return.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/threading/restated.ts",
    find: "Math.max(LEAST_WEIGHT, LEAST_SHARE * total)",
    replace: "LEAST_WEIGHT",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > weak likeness" },
});
