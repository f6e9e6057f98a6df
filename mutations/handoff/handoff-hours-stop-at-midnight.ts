import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Hours such as 22:00-08:00 never matched.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/handoff/hours.ts", find: "span.from < span.to ?", replace: "true ?" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/policy.test.ts > unattended mode" },
});
