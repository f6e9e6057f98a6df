import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A stray comma is left in package.json, and the install fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/package.json",
    find: '"version": "1.0.0",',
    replace: '"version": "1.0.0",,',
  }],
  killedBy: { gate: "rules", check: "manifest-invalid" },
});
