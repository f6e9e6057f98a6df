import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A run judges the first turns of a long chat, not the latest.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/judge/run.ts",
    find: "turns.slice(-turnLimit)",
    replace: "turns.slice(0, turnLimit)",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/judge.test.ts > a judging run" },
});
