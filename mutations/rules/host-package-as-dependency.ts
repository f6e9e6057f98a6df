import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A dependency on dsh-tools installs a second copy beside DSH's, and every tool call throws.",
  origin: { kind: "incident", link: "https://github.com/shaokeyibb/dsh-plugin-product-subagents/issues/3" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"dependencies": {},',
    replace: '"dependencies": { "@deepseek-ai/dsh-tools": "0.1.0-rc.8" },',
  }],
  killedBy: { gate: "rules", check: "dependency-on-dsh" },
});
