import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A ledger saved on Windows had no sections.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/domain/handoff/markdown.ts",
    find: '.replace(/^\\ufeff/, "").split(/\\r\\n?|\\n/)',
    replace: '.split("\\n")',
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/ledger.test.ts > reading a ledger" },
});
