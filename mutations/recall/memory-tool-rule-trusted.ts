import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A rule that a tool had rewritten passed for the user's own.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/store/writer.ts", find: 'kind === "user" && !byUser', replace: "false" }],
  killedBy: { gate: "unit", check: "plugins/recall/store/writer.test.ts > trust in a rule" },
});
