import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A settings section takes the id of DSH's own, and the page stops at its failure screen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'name: "settings.section", id: "notes"',
    replace: 'name: "settings.section", id: "general"',
  }],
  killedBy: { gate: "rules", check: "slot-taken" },
});
