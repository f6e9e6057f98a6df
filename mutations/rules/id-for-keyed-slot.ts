import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A keyed slot is given an id, and the page stops at its failure screen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'name: "tool.call.toolview", key: "notes_find"',
    replace: 'name: "tool.call.toolview", id: "notes_find"',
  }],
  killedBy: { gate: "rules", check: "slot-options" },
});
