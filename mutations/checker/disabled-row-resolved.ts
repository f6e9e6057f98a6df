import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A disabled row is resolved all the same, and a healthy patch gets a finding.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/row-unresolved.ts",
    find: "own && name && enabled !== false",
    replace: "own && name",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/package.test.ts > patch rules" },
});
