import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A turn leaves the chain whenever another place is thinkable, and a coding task falls into pieces.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/choice.ts",
    find: "Number(distance === 1),",
    replace: "0,",
  }],
  killedBy: {
    gate: "unit",
    check: "plugins/mindmap/domain/threading/threader.test.ts > coding conversations that no fit has seen",
  },
});
