import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A long meaning runs off the edge of an exported picture.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/domain/svg.ts",
    find: "width - 60",
    replace: "Infinity",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/decode/decode.test.ts > decoded reports" },
});
