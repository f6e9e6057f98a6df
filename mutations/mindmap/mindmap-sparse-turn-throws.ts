import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A turn with a missing text breaks threading, and there is no map.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/threading/reading.ts",
    find: '(turn.answer ?? "")',
    replace: "turn.answer!",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > links" },
});
