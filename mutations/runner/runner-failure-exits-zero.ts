import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The command prints its failures and exits 0, so CI stays green.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/terminal.ts", find: "process.exitCode = 1", replace: "process.exitCode = 0" }],
  killedBy: { gate: "slow", check: "sdk/cli/mutate.slow.test.ts > tenon mutate" },
});
