import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A host half waits for compaction, which only a preset mounts.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/host-services.ts", find: "compaction: inPreset", replace: "compaction: named" }],
  killedBy: { gate: "type-cases", check: "preset-service-injected" },
});
