import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The command leaves out the user's pins and verdicts, and prints another map than the tab shows.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/cli/map.ts",
    find: "stored.marks, settings",
    replace: "{ pins: {}, verdicts: {} }, settings",
  }],
  killedBy: { gate: "slow", check: "plugins/mindmap/cli/main.slow.test.ts > mindmap map beside the tab" },
});
