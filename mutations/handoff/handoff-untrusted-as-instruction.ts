import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Text from a fetched page was recalled as the user's instruction.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/handoff/reminders.ts", find: "!trusted || ", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/policy.test.ts > reminder strength" },
});
