import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A forgotten entry stayed in the list.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/client/search-results.tsx",
    find: "[query, scope, revision]",
    replace: "[query, scope]",
  }],
  killedBy: { gate: "page", check: "plugins/recall/client/page.page.test.ts > the memory page" },
});
