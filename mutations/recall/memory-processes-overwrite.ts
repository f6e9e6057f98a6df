import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The lock held only within one process, and acknowledged writes of others were lost.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/store/files.ts", find: '".recall.lock"', replace: "`.recall-${process.pid}.lock`" }],
  killedBy: { gate: "slow", check: "plugins/recall/store/writer.slow.test.ts > eight processes writing one file" },
});
