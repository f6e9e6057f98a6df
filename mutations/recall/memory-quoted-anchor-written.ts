import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A quoted anchor was stored as it came, and dsh-auto-memory refused the file for good.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/54" },
  edits: [{
    file: "plugins/recall/domain/compose.ts",
    find: '/<!-- (?=memory:)/gi, "<!--"',
    replace: '/<!-- (?=memory:)/gi, "<!-- "',
  }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/entries.test.ts > a written entry" },
});
