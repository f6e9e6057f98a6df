import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The budget cut off the end of the text, and with it the failures and the next step.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/domain/handoff/cut.ts",
    find: "worth: anchor.w * share + Number(leads)",
    replace: "worth: -anchors.indexOf(anchor)",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/carry.test.ts > cutting the carry" },
});
