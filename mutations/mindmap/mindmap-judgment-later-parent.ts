import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A verdict that names a later turn is applied, and cuts its turn out of the chain.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/tree.ts",
    find: "verdict && find(verdict.parent)",
    replace: "verdict && (find(verdict.parent) ?? null)",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/tree.test.ts > verdicts" },
});
