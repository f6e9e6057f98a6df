import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Messages always have the source kind plugin, and every turn fails on log format 4.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'kind: agent.session.header.version >= 4 ? "plugin:notes" : "plugin"',
    replace: 'kind: "plugin"',
  }],
  killedBy: { gate: "rules", check: "message-source" },
});
