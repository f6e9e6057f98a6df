import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A message with text before it cannot be decoded.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/decode/read.ts",
    find: 'starts.length ? starts[0].index + starts[0][0].length - 1 : text.indexOf("{")',
    replace: 'text.indexOf("{")',
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/decode/decode.test.ts > reading a message" },
});
