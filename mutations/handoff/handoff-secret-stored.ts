import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A password that the model put in its ledger was written to disk.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/handoff/ledger.ts", find: "redact(text.trim())", replace: "text.trim()" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/ledger.test.ts > writing a ledger" },
});
