import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The host's notices in a log count as questions, and the map gains phantom turns.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "sdk/session/turns.ts",
    find: 'message.source?.kind !== "user"',
    replace: "!message.source",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/cli/sessions.test.ts > a session's log file" },
});
