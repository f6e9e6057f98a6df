import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A check that no case turns red is listed, but the run still passes.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/results.ts", find: ".map(() => false)", replace: ".map(() => true)" }],
  killedBy: { gate: "unit", check: "sdk/mutate/run.test.ts > the converse" },
});
