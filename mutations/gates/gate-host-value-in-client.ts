import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view imports a value of the host half, and Node's modules break the page's bundle.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/client/slip.ts", create: 'export { defineHost } from "dsh-tenon/host";\n' }],
  killedBy: { gate: "imports", check: "halves-apart" },
});
