import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A damaged index failed every search until the user deleted it.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/store/database.ts", find: "attempt === 2 ||", replace: "attempt === 0 ||" }],
  killedBy: { gate: "unit", check: "plugins/recall/search/corpus.test.ts > the index as a cache" },
});
