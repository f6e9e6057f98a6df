import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Letters in the grid are misread, and the map loses every colour from the tenth on.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/protocol/grid.ts",
    find: "parseInt(digit, 36)",
    replace: "parseInt(digit, 10)",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/decode/decode.test.ts > decoded reports" },
});
