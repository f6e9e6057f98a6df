import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The getters that a bundler defines for exports are not called, and a bundled client's faults go unseen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/trace/builtins.ts",
    find: 'const getter = descriptor.peek("get");',
    replace: "const getter = undefined;",
  }],
  killedBy: { gate: "slow", check: "sdk/check/trace/bundled.slow.test.ts > bundled code" },
});
