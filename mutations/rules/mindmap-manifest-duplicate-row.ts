import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The row appears twice in the patch, and DSH does not start.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: "- insert:",
    replace: '- insert:\n    - { id: acme-notes, name: "@acme/notes", disabled: true }',
  }],
  killedBy: { gate: "rules", check: "row-id-taken" },
});
