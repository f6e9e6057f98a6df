import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A stored file that an editor saved as GBK was read with its Chinese garbled, and then overwritten.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/store.ts", find: "!isUtf8(bytes)", replace: "false" }],
  killedBy: { gate: "unit", check: "sdk/host/store.test.ts > openStore" },
});
