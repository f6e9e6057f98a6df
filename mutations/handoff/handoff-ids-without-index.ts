import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "With the index down, the new chat gets shortened anchors in place of the text itself.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/carry.ts",
    find: "if (!faults.any) return anchorTable",
    replace: "return anchorTable",
  }],
  killedBy: { gate: "slow", check: "plugins/recall/host/handoff/carry.slow.test.ts > a carry without the index" },
});
