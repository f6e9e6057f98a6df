import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A no-break space after a key was reported as bad indentation of the next line, where nothing was wrong.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/rules/patch-syntax.ts", find: ".slice(-2)", replace: ".slice(-1)" }],
  killedBy: { gate: "unit", check: "sdk/check/rules/advice.test.ts > the cause given for a patch that does not parse" },
});
