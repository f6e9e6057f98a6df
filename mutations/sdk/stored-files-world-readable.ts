import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Memory and copies of chats could be read by the machine's other users, unlike DSH's own logs.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/files.ts", find: '"wx", 0o600', replace: '"wx", 0o644' }],
  killedBy: { gate: "unit", check: "sdk/host/files.test.ts > writeAtomically" },
});
