import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Answers go to the model whole, so one long turn costs a fortune or hits the size limit.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/judge/prompt.ts",
    find: "quote(current.answer)",
    replace: "current.answer",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/judge.test.ts > judging prompts" },
});
