import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Splicing two conversations leaves the old parents in place, and the fit learns from wrong labels.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/fitting/vary.ts",
    find: "(parent) => parent + seam",
    replace: "(parent) => parent",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/fitting/fitting.test.ts > varied conversations" },
});
