import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A script names a folder of its author's machine, and fails on every other.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/slip.ts", create: 'export const slip = "/opt/dsh/bin";\n' }],
  killedBy: { gate: "hygiene", check: "machine-paths" },
});
