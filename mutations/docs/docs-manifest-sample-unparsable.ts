import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A guide shows a patch with an unquoted scope, and whoever copies it cannot install.",
  origin: { kind: "guard" },
  edits: [{ file: "docs/guides/slip.md", create: "# Slip\n\n```yaml\n- name: @scope/plugin\n```\n" }],
  killedBy: { gate: "docs", check: "data-samples" },
});
