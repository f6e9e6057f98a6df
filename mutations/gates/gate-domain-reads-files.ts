import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Domain code reads the file system, so the page can no longer share it.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/slip.ts", create: 'export { readFileSync } from "node:fs";\n' }],
  killedBy: { gate: "imports", check: "pure-domain" },
});
