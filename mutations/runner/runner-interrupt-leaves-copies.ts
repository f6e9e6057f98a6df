import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Ctrl+C leaves every worker's copy of the project in the temporary folder.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/run.ts", find: "workers.close();", replace: "if (!signal?.aborted) workers.close();" }],
  killedBy: { gate: "slow", check: "sdk/cli/mutate.slow.test.ts > an interrupted tenon mutate" },
});
