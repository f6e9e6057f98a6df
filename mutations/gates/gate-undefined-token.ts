import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A style uses a token that DSH never defines, so the error text has no colour.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/client/slip.css", create: ".slip {\n  color: var(--dsw-alias-label-error);\n}\n" }],
  killedBy: { gate: "theme", check: "real-tokens" },
});
