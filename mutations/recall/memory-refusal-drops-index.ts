import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'Browsing a path with the word "corrupt" in it threw the index away.',
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/store/database.ts", find: "this.#faults.has(error as Error) &&", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > browsing" },
});
