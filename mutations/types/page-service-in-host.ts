import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A host half waits for a service of the page, for ever.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/define-host.ts",
    find: "Listable<Inject, SteadyHostService,",
    replace: "Listable<Inject, SteadyHostService | keyof ClientServices,",
  }],
  killedBy: { gate: "type-cases", check: "page-service-in-host" },
});
