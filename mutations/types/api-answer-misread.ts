import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An answer has any field, so a misspelt one reads undefined.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/api.ts",
    find: "Promise<infer Body> } ? Body",
    replace: "Promise<infer Body> } ? Body & Record<string, unknown>",
  }],
  killedBy: { gate: "type-cases", check: "api-answer-misread" },
});
