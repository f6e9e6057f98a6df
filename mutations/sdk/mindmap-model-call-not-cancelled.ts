import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Leaving the page does not abort the model call, and tokens are spent for nobody.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/model.ts", find: ", ...call.signal ? [call.signal] : []", replace: "" }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > model calls" },
});
