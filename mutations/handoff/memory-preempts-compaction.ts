import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The watermark lay at DSH's own threshold, so the context was cut before anything was saved.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/watermark.ts",
    find: "const WATERMARK = 0.75;",
    replace: "const WATERMARK = 0.8;",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/policy.test.ts > the watermark" },
});
