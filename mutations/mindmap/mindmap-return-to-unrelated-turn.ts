import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A restated question may go to any older turn, and lands on a recent one that shares nothing with it.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/restated.ts",
    find: "unshared(parent) >= least / 2 || runs.has(turns[parent].run)",
    replace: "parent > 0",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > returns" },
});
