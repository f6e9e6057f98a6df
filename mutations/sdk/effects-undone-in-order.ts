import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Effects are undone first to last, so a clean-up uses what is already closed.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/runtime/lifetime.ts", find: "[...undos].reverse()", replace: "[...undos]" }],
  killedBy: { gate: "unit", check: "sdk/runtime/lifetime.test.ts > a lifetime" },
});
