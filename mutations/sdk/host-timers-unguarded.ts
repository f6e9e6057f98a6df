import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A throw in a plugin's timer ends the whole DSH process.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/runtime/timers.ts", find: 'guarded("timer", callback)', replace: "callback" }],
  killedBy: { gate: "host", check: "sdk/host/containment.host.test.ts > faults of a running host half" },
});
