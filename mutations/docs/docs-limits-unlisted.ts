import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A guide states limits that the limits page does not mention, so users find them by accident.",
  origin: { kind: "guard" },
  edits: [{ file: "docs/guides/slip.md", create: "# Slip\n\n## Limits\n\nOne.\n" }],
  killedBy: { gate: "docs", check: "limits-listed" },
});
