import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A callback is walked once, so what only its second call changes is taken as unchanged, and a healthy plugin fails.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/trace/run.ts",
    find: "this.repeat(() => this.callBlindly(arg))",
    replace: "this.doubt(() => this.callBlindly(arg))",
  }],
  killedBy: { gate: "unit", check: "sdk/check/trace/trace.test.ts > trace" },
});
