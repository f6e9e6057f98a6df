import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The model's legend is added to the untouched placeholders, and the user sees two sets of colours.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/rounds/round.ts",
    find: "legend.length === 0",
    replace: "true",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > placeholders" },
});
