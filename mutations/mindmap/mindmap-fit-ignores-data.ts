import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Fitting passes over the data folder, and the rebuilt weights learn nothing from it.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/cli/fit/main.ts",
    find: "fit(sets)",
    replace: "fit(sets.slice(-1))",
  }],
  killedBy: { gate: "slow", check: "plugins/mindmap/cli/main.slow.test.ts > fit-threading" },
});
