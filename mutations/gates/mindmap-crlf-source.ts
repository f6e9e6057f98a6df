import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An edit leaves Windows line endings in a source file, and the gates blame the bundle instead of saying so.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{ file: "plugins/mindmap/domain/slip.ts", create: "export const slip = 1;\r\n" }],
  killedBy: { gate: "hygiene", check: "line-endings" },
});
