import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'A follow-up must earn its place by likeness, so "go on" and a pasted error leave the chain.',
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/domain/threading/decide.ts",
    find: "if (alwaysChains) return option === 0;",
    replace: "if (alwaysChains) return true;",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > follow-ups" },
});
