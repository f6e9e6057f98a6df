import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The command prints its errors and exits 0, so CI publishes a broken plugin.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/cli/check.ts", find: "process.exitCode = 1", replace: "process.exitCode = 0" }],
  killedBy: { gate: "slow", check: "sdk/cli/check.slow.test.ts > tenon check" },
});
