import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A view without its key stopped the page on one load and was a mere warning on the next, as the order of loading fell.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/boot/steps/page.ts", find: "uncaught.add(stack)", replace: "uncaught.delete(stack)" }],
  killedBy: {
    gate: "page",
    check: "sdk/boot/quiet.page.test.ts > booting a plugin whose slot is declared after it loads",
  },
});
