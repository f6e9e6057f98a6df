import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Each read of an open session folds its whole log again, so every turn is doubled.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/history.ts",
    find: "  if (live) folds.set(live, fold);",
    replace: "  if (live) folds.set(live, fold);\n  fold.taken = 0;",
  }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > whole history" },
});
