import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The map that the model is shown lacks the user's pins.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/host/judge.ts",
    find: "...marks,",
    replace: "verdicts: marks.verdicts,",
  }],
  killedBy: { gate: "host", check: "plugins/mindmap/host/judge.host.test.ts > judging on a real DSH" },
});
