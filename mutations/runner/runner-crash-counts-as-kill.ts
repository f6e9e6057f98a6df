import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Any error in the named check counts as a catch, so a mutant that merely throws proves an empty test.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/verdict.ts", find: '"threw": "red for another reason"', replace: '"threw": "killed"' }],
  killedBy: { gate: "slow", check: "sdk/mutate/verdicts.slow.test.ts > verdicts" },
});
