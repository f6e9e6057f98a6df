import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The context was measured once a turn, so a long turn passed the watermark unnoticed.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/watermark.ts",
    find: "async ({ agent: { session } }, next)",
    replace: "async ({ agent: { session }, step }, next)",
  }, {
    file: "plugins/recall/host/handoff/watermark.ts",
    find: "const note = await saveAtWatermark(scope, session);",
    replace: "const note = step === 1 ? await saveAtWatermark(scope, session) : undefined;",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/watermark.host.test.ts > the watermark in DSH" },
});
