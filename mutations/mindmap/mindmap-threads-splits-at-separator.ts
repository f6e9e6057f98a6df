import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A question with a line separator pasted from a web page is cut in two, and a valid file is refused.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/lines.ts",
    find: '.setEncoding("latin1")',
    replace: '.setEncoding("utf8")',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/cli/json-lines.test.ts > JSON Lines" },
});
