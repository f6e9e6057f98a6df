import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin registers a command that DSH has already, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/lib/index.js", find: 'name: "note",', replace: 'name: "export",' }],
  killedBy: { gate: "rules", check: "name-taken" },
});
