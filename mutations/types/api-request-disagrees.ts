import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The page may send what the route's schema refuses.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/api.ts", find: "StandardSchemaV1.InferInput<Schema>", replace: "unknown" }],
  killedBy: { gate: "type-cases", check: "api-request-disagrees" },
});
