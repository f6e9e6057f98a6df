import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A peer range on DSH admits no published version, and a package manager that installs peers fails.",
  origin: { kind: "incident", link: "https://github.com/zhu1090093659/dsh-web/issues/1105" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"@deepseek-ai/schemastery": "*"',
    replace: '"@deepseek-ai/dsh-llm": ">=0.1.0 <0.1.1"',
  }],
  killedBy: { gate: "rules", check: "version-range" },
});
