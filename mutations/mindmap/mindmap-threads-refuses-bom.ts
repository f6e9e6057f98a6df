import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A file saved with a byte order mark is refused as not JSON.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/cli/json-lines.ts",
    find: "parseLine(line.trim())",
    replace: "parseLine(line)",
  }],
  killedBy: { gate: "slow", check: "plugins/mindmap/cli/main.slow.test.ts > mindmap threads" },
});
