import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "inject names httpServer, which is no service, and DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/yjh051108/dsh-agi-harness/issues/11" },
  edits: [{
    file: "sdk/runtime/context-types.ts",
    find: ": Refused<`No service is named",
    replace: ": Name | Refused<`No service is named",
  }],
  killedBy: { gate: "type-cases", check: "inject-unknown-service" },
});
