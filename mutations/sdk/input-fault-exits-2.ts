import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A fault of the input exits as if the command could not run, and scripts cannot tell them apart.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/mod.ts", find: '"InputError" ? 1 : 2', replace: '"InputError" ? 2 : 2' }],
  killedBy: { gate: "slow", check: "sdk/command/command.slow.test.ts > runCommand" },
});
