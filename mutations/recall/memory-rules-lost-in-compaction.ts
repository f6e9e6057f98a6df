import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Compaction dropped the user's rules, and they were taken to be still in the chat.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/unprompted.ts",
    find: "!event.sourceEventSeqs?.includes(each.seq)",
    replace: "true",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > unprompted recall in DSH" },
});
