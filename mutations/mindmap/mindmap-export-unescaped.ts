import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A question's tags are written into the exported picture as markup.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/export/svg.ts", find: "escapeMarkup(content)", replace: "content" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/export/export.test.ts > pictures" },
});
