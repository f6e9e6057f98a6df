import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A chat is continued between two rounds of its goal, and both chats go on with the task.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/host/handoff/dsh-adapter.ts", find: 'goal?.phase === "active"', replace: "false" }],
  killedBy: { gate: "unit", check: "plugins/recall/host/handoff/dsh-adapter.test.ts > the hand-over's adapter" },
});
