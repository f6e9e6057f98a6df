import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The previous turn outranks every match, and there is no way back to an old topic.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/decide.ts",
    find: "if (alwaysChains) return option === 0;",
    replace: "if (alwaysChains || !announces) return option === 0;",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > returns" },
});
