import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "The model calls again right after a confirmation, and the confirmed proposals are missing from the new round.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "withPlanOf(earlier, changed)",
    replace: "changed",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > later rounds" },
});
