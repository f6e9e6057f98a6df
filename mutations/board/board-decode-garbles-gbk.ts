import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A message saved in GBK is decoded with garbled names, and no word of why.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/cli/decode.ts",
    find: "!isUtf8(bytes)",
    replace: "false",
  }],
  killedBy: { gate: "slow", check: "plugins/board/cli/decode.slow.test.ts > board decode" },
});
