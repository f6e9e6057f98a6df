import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An overlay reads sessionId, which a root slot never has.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/view-types.ts", find: "root: unknown;", replace: "root: ConversationProps;" }],
  killedBy: { gate: "type-cases", check: "session-prop-in-root-slot" },
});
