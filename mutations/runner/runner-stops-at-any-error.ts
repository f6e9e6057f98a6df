import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A mutant's suite stops at its first error of any kind, so the assertion that would catch the bug never runs.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/mutate/fail-fast.ts",
    find: "isRed ||= Boolean(isAssertion(error));",
    replace: "isRed = true;",
  }],
  killedBy: { gate: "slow", check: "sdk/mutate/verdicts.slow.test.ts > verdicts" },
});
