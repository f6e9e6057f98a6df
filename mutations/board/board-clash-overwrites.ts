import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "When two tabs move one region, the later silently discards the other's shape.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/change.ts",
    find: 'clashes.includes("shape")',
    replace: "false",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/change.test.ts > merging two tabs" },
});
