import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A file saved with a byte order mark is refused as not JSON.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/lines.ts",
    find: "bytes.toString().trim()",
    replace: "bytes.toString().trimEnd()",
  }],
  killedBy: { gate: "slow", check: "plugins/mindmap/cli/main.slow.test.ts > mindmap threads" },
});
