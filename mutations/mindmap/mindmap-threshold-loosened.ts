import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The odds needed to leave the chain drop, and weak matches are claimed as returns.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/decide.ts",
    find: "JUMP_ODDS = 1.5",
    replace: "JUMP_ODDS = 1.2",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > weak likeness" },
});
