import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A log line written with anchors off became part of the entry before it.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/entries.ts", find: '(kind === "log" && STAMP.test(line))', replace: "false" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/entries.test.ts > memory files" },
});
