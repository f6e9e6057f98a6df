import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A silent cap on entries hid most of memory.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/45" },
  edits: [{
    file: "plugins/recall/search/corpus.ts",
    find: "replaceEntries(this.db, key, entries)",
    replace: "replaceEntries(this.db, key, entries.slice(0, 256))",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > the reach of a search" },
});
