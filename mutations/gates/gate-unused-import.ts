import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An import outlives its use, and loads a module for nothing at every start.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/slip.ts", create: 'import { join } from "node:path";\n\nexport const slip = 1;\n' }],
  killedBy: { gate: "lint", check: "sdk/command" },
});
