import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After a code fence that was cut short, a new entry was read as part of the old one.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/entries.ts",
    find: "fencesOf(lines, isNewAnchor)",
    replace: "fencesOf(lines)",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/entries.test.ts > a written entry" },
});
