import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The settings card waits for a slot that DSH 0.1.6 drops, and silently never shows.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: 'name: "settings.section", id: "notes"',
    replace: 'name: "settings.plugin.item", key: "notes"',
  }],
  killedBy: { gate: "rules", check: "slot-unknown" },
});
