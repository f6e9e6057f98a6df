import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An optional service is typed as always there, so a DSH without it gets a TypeError.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/runtime/context-types.ts",
    find: "keyof Services]: Services[Name] | undefined }",
    replace: "keyof Services]: Services[Name] }",
  }],
  killedBy: { gate: "type-cases", check: "optional-service-unchecked" },
});
