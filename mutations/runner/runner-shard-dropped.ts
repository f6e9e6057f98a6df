import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Shards are counted from 0 and 1 at once, so one share of the cases runs nowhere.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/shard.ts", find: "=== index - 1", replace: "=== index" }],
  killedBy: { gate: "unit", check: "sdk/mutate/run.test.ts > shards" },
});
