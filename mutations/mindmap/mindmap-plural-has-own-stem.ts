import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: '"cache" and "caches" get different stems, so they neither link nor count as one keyword.',
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/threading/stem.ts",
    find: '.replace(/(?<=...)e$/, "")',
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/terms.test.ts > terms" },
});
