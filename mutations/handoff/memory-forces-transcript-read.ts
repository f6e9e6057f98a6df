import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The new chat was told to read the whole transcript first, which cost more than all the rest.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/domain/handoff/carry.ts",
    find: "Transcript (optional, for a detail that is missing here)",
    replace: "You must read the transcript first",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/carry.test.ts > the anchor table" },
});
