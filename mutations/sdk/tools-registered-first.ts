import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The SDK takes a tool's name before a hand-written plugin does, whose registration then stops DSH.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/start.ts", find: "  await bootSettled(cordis);\n", replace: "" }],
  killedBy: { gate: "host", check: "sdk/host/containment.host.test.ts > a tool's name that another plugin has" },
});
