import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Chats that wrote at the same time lost each other's entries.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/48" },
  edits: [{ file: "plugins/recall/store/files.ts", find: "; BEGIN IMMEDIATE", replace: "" }],
  killedBy: { gate: "unit", check: "plugins/recall/store/writer.test.ts > writing" },
});
