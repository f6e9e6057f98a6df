import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A password of plain letters in a Compose file was carried into the new chat.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/secrets.ts", find: " || (endsLine && value.length >= 6)", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/secrets.test.ts > redact" },
});
