import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A write is started with void and nobody awaits it; when it fails, the rejection ends DSH.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/slip.ts",
    create: 'import { writeFile } from "node:fs/promises";\n\nvoid writeFile("notes.json", "{}");\n',
  }],
  killedBy: { gate: "promises", check: "sdk/command" },
});
