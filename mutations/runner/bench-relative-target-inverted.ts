import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A figure that must be twice as fast as its peer counts as met when it is twice as slow.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/benchmark.ts",
    find: "value * target.timesLower",
    replace: "value / target.timesLower",
  }],
  killedBy: { gate: "unit", check: "scripts/bench/figures-page.test.ts > the figures page" },
});
