import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin appends an event type of its own, and the session's whole history is refused when it is reopened.",
  origin: { kind: "incident", link: "https://github.com/NanmiCoder/dsh-agent-teams/issues/8" },
  edits: [{ file: "sdk/contract/agent-shapes.ts", find: '"todo/write"', replace: "string" }],
  killedBy: { gate: "type-cases", check: "own-event-type-in-log" },
});
