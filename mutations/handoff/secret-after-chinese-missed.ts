import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A password named in Chinese was left in the text.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/secrets.ts", find: "|密码|口令", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/secrets.test.ts > redact" },
});
