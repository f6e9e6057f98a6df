import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Rewriting the whiteboard destroyed the one before.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/host/handoff/shelf.ts", find: "if (past) await", replace: "if (false) await" }],
  killedBy: { gate: "unit", check: "plugins/recall/host/handoff/shelf.test.ts > the hand-over folder" },
});
