import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Hits came back whole: thousands of characters for five.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory" },
  edits: [{
    file: "plugins/recall/search/tables.ts",
    find: "l0: textOf(db, key).l0",
    replace: "l0: textOf(db, key).text",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > keyword search" },
});
