import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The tool view's key is not the tool's name, so the tool runs and no view opens.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/lib/client.js", find: 'key: "notes_find"', replace: 'key: "find_notes"' }],
  killedBy: { gate: "rules", check: "tool-view-key" },
});
