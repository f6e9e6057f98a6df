import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Conversations saved in GBK are threaded as garbled text, and get wrong parents with no warning.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/command/lines.ts",
    find: "!isUtf8(bytes)",
    replace: "false",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/cli/json-lines.test.ts > JSON Lines" },
});
