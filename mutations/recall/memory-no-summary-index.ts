import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "No L0 was kept, so there was no cheap overview of memory.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/search/tables.ts",
    find: "key, abstractOf(text), context",
    replace: 'key, "", context',
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > browsing" },
});
