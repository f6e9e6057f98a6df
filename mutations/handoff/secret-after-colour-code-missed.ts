import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A key that a command printed in colour was taken for part of a word, and left in the text.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/secrets.ts", find: "|\\[[\\d;]{1,12}m", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/secrets.test.ts > redact" },
});
