import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A title was put above the one that the model had written, so the wrong time was read.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/domain/handoff/ledger.ts",
    find: 'if (role === "title" || ORIGIN.test(line.text.trim())) return [];',
    replace: 'if (role === "title") return line.text;\n    if (ORIGIN.test(line.text.trim())) return [];',
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/handoff/ledger.test.ts > a ledger's title" },
});
