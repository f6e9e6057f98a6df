import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Prompt text holds {{title}} as an example, and every turn fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "text: advice",
    replace: 'text: "Write each note as {{title}}: {{body}}"',
  }],
  killedBy: { gate: "rules", check: "prompt-variable" },
});
