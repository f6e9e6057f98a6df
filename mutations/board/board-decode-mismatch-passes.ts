import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "`board decode` exits with 0 although the regions do not give the grid.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/cli/decode.ts",
    find: "if (fault) throw",
    replace: 'if (fault === "") throw',
  }],
  killedBy: { gate: "slow", check: "plugins/board/cli/decode.slow.test.ts > board decode" },
});
