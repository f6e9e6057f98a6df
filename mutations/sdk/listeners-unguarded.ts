import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A listener that throws ends the user's turn, and the prompt is never logged.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/runtime/cordis.ts", find: "guardListener(scope, event, listener), {", replace: "listener, {" }],
  killedBy: { gate: "host", check: "sdk/host/containment.host.test.ts > faults of a running host half" },
});
