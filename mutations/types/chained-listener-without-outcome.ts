import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A pre-step listener returns nothing, and every turn fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/events.ts",
    find: "next: () => Promise<Outcome>]) => Promise<Outcome>",
    replace: "next: () => Promise<Outcome>]) => unknown",
  }],
  killedBy: { gate: "type-cases", check: "chained-listener-without-outcome" },
});
