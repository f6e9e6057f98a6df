import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the L0 was searched, so error codes and paths were not found.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/search/tables.ts",
    find: "indexTokens(`${context}\\n${text}`)",
    replace: "indexTokens(abstractOf(text) + context)",
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > keyword search" },
});
