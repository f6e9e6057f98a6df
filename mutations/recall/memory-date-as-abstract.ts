import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A note's date heading was listed as its summary.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/layers.ts", find: 'title.replace(DATES, "")', replace: "title" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/layers.test.ts > layers" },
});
