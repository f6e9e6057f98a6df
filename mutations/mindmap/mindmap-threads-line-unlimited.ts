import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A huge file with no line break is gathered in memory until the command crashes.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/lines.ts",
    find: "limitLines(input, path, lineMb);",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/cli/json-lines.test.ts > JSON Lines" },
});
