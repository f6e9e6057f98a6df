import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A failed boot was reported without DSH's own error, so the author learnt only that it had exited.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/dsh/private-dsh.ts",
    find: "new DshError(summary, process.output)",
    replace: 'new DshError(summary, "")',
  }],
  killedBy: { gate: "host", check: "sdk/boot/fatal.host.test.ts > booting a plugin that stops DSH" },
});
