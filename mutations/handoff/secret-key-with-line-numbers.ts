import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A private key that the model had read with DSH's read tool went whole into the saved transcript.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/secrets.ts", find: "|(?:Line )?\\d{1,7}[:\\t]", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/secrets.test.ts > redact" },
});
