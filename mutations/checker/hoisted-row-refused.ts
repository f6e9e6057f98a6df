import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A row whose package arrives with a dependency is an error, and a healthy collection of plugins fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/row-unresolved.ts",
    find: "const certain = !brought && ",
    replace: "const certain = ",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/package.test.ts > patch rules" },
});
