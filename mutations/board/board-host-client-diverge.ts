import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The result lists colours that are not the ones on the board.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/rounds/result.ts",
    find: "{ ...content, regions: [] }",
    replace: "{ ...content, legend: content.legend.slice(1), regions: [] }",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > normalisation" },
});
