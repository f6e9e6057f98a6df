import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A link points to a heading that was renamed, and drops the reader at the top of a long page.",
  origin: { kind: "guard" },
  edits: [{ file: "docs/guides/slip.md", create: "# Slip\n\n[Verdicts](mutations.md#all-verdicts)\n" }],
  killedBy: { gate: "docs", check: "links" },
});
