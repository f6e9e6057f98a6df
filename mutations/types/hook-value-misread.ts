import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A hook's value has any property, so a wrong read gives undefined.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/view-types.ts",
    find: "? Hook<Value>",
    replace: "? Hook<Value & Record<string, unknown>>",
  }],
  killedBy: { gate: "type-cases", check: "hook-value-misread" },
});
