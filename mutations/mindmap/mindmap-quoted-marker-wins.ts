import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A marker quoted in the model's preamble decides, and the turn gets the wrong operation.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/domain/judge/parse.ts",
    find: "soleOperationIn(lines[head])",
    replace: 'operationsIn(lines.join("\\n"))[0]',
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/judge/parse.test.ts > reading a fragment" },
});
