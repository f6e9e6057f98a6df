import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The table describes a method that DSH's service does not have.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/host-shapes.ts", find: "  listProviders()", replace: "  listRoutes?()" }],
  killedBy: {
    gate: "conformance",
    check: "gates/conformance/declarations.conformance.test.ts > services as DSH declares them",
  },
});
