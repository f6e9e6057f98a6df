import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A command is registered with its slash, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/lib/index.js", find: 'name: "note",', replace: 'name: "/Note",' }],
  killedBy: { gate: "rules", check: "registration-invalid" },
});
