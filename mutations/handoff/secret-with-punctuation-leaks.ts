import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A generated password that starts with a bracket, or holds a comma or a quote, is stored and sent as it is.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/secrets.ts",
    find: "result.replace(GENERATED, redactGenerated)",
    replace: "result",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/secrets.test.ts > redact" },
});
