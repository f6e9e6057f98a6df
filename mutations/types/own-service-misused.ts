import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An author's own services lose their types, so any call of them compiles.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/contract/host-services.ts",
    find: "  & CustomHostServices;",
    replace: "  & Record<keyof CustomHostServices, { greet(name: unknown): string }>;",
  }],
  killedBy: { gate: "type-cases", check: "own-service-misused" },
});
