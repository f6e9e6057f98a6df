import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A host half may use a service that it does not inject, and the read throws in DSH.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/context.ts",
    find: "Listed<HostServices, Inject, Optional>",
    replace: 'Listed<HostServices, Inject | "skills", Optional>',
  }],
  killedBy: { gate: "type-cases", check: "service-not-injected" },
});
