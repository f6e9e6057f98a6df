import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An edited style sheet is not rebuilt, and the page keeps the old one.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/build/builder.ts",
    find: "!paths?.some((path) => kept.inputs.has(path))",
    replace: '!paths?.some((path) => path.endsWith(".ts"))',
  }],
  killedBy: { gate: "slow", check: "sdk/build/build.slow.test.ts > a rebuild" },
});
