import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A date in the query did not change the order of hits.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/search/search.ts",
    find: "periodIn(query, question.today)",
    replace: 'periodIn("", question.today)',
  }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > the order of hits" },
});
