import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A guide still imports a function that was renamed, and a newcomer's first file does not compile.",
  origin: { kind: "guard" },
  edits: [{
    file: "docs/guides/slip.md",
    create: '# Slip\n\n```ts\nimport { defineMutant } from "dsh-tenon/mutate";\n```\n',
  }],
  killedBy: { gate: "docs", check: "code-samples" },
});
