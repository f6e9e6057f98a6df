import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The table lacks a service that DSH mounts, so the checker would call its use a fault.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/host-services.ts", find: "  pluginInventory: named,\n", replace: "" }],
  killedBy: { gate: "conformance", check: "gates/conformance/booted.conformance.test.ts > the booted DSH" },
});
