import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "`board triggers` counts a refused key as a model that rightly left the board shut.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/cli/experiment.ts",
    find: "if (failure && !opened) throw",
    replace: "if (failure && opened) throw",
  }],
  killedBy: { gate: "host", check: "plugins/board/cli/triggers.host.test.ts > board triggers" },
});
