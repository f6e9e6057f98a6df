import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plan that tried a dead end first was scored as a success.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/cli/handoff/trials.ts",
    find: "plan[0] === quiz.right",
    replace: "plan.includes(quiz.right)",
  }],
  killedBy: {
    gate: "host",
    check: "plugins/recall/cli/handoff/evaluate.host.test.ts > recall eval handoff and reminders",
  },
});
