import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The row names its module under the wrong key, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: 'name: "@acme/notes"',
    replace: 'package: "@acme/notes"',
  }],
  killedBy: { gate: "rules", check: "patch-shape" },
});
