import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A page half waits for a service of the host, for ever.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/define-client.ts",
    find: "SteadyClientService,\n    keyof",
    replace: 'SteadyClientService | "tools",\n    keyof',
  }],
  killedBy: { gate: "type-cases", check: "host-service-in-page" },
});
