import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A host half waits for apiProxy, which DSH 0.1.2 dropped.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/host-services.ts",
    find: 'typed<host.ApiProxy>(), until: "0.1.2-alpha.1",',
    replace: "typed<host.ApiProxy>(),",
  }],
  killedBy: { gate: "type-cases", check: "host-service-not-in-every-version" },
});
