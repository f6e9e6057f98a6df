import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A shorthand is registered as if it were JSON Schema, and the provider refuses every request that lists the tools.",
  origin: { kind: "incident", link: "https://github.com/Lum1104/dsh-browser/pull/32" },
  edits: [{
    file: "sdk/contract/host-shapes.ts",
    find: '{ type: "object"; [keyword: string]: unknown }',
    replace: "{ [keyword: string]: unknown }",
  }],
  killedBy: { gate: "type-cases", check: "tool-parameters-uncompiled" },
});
