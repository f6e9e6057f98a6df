import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A credential that the model wrote was stored in the file.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/compose.ts",
    find: "escapeAnchors(redact(",
    replace: "escapeAnchors(String(",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/store/writer.test.ts > secrets in memory" },
});
