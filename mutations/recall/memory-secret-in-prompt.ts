import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A credential in an old file was sent to the model.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/search/tables.ts", find: "redact(entry.text)", replace: "entry.text" }],
  killedBy: { gate: "unit", check: "plugins/recall/store/writer.test.ts > secrets in memory" },
});
