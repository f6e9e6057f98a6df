import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A source may be handed over as a plain prop, so the view has no hook for it.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/view-types.ts", find: "Injected & SourcesUnderHooks<Injected>", replace: "Injected" }],
  killedBy: { gate: "type-cases", check: "source-as-plain-prop" },
});
