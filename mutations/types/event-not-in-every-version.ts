import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A listener waits for an event that DSH 0.1.6 dropped, and never runs.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/events.ts", find: '    until: "0.1.6-alpha.1",\n', replace: "" }],
  killedBy: { gate: "type-cases", check: "event-not-in-every-version" },
});
