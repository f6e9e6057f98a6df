import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The generated entry names the builder's folder, so two machines build different bytes.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/build/bundles.ts",
    find: "JSON.stringify(`./${file}`)",
    replace: "JSON.stringify(resolve(folder, file))",
  }],
  killedBy: { gate: "slow", check: "sdk/build/build.slow.test.ts > a built package" },
});
