import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A suite that is green only after another one is run alone on the mutant, and its failure counts as a kill.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/mutants.ts", find: " && outcome.followsOthers", replace: " && false" }],
  killedBy: { gate: "unit", check: "sdk/mutate/run.test.ts > baselines" },
});
