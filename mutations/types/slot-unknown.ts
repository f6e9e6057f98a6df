import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view waits for a slot that DSH does not have, and is never shown.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/view-types.ts", find: "  slot: Slot,", replace: '  slot: Slot | "conversation.tab",' }],
  killedBy: { gate: "type-cases", check: "slot-unknown" },
});
