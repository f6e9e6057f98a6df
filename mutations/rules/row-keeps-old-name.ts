import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The package gains a scope and its row does not, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/cordis.patch.yml", find: 'name: "@acme/notes"', replace: "name: notes" }],
  killedBy: { gate: "rules", check: "row-unresolved" },
});
