import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Room was kept for headings that were not needed, so a small budget injected nothing.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/unprompted.ts", find: "rules.some((rule) => rule.trusted)", replace: "true" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/replies.test.ts > what is recalled unasked" },
});
