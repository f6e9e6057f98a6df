import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin logs an event type of its own, and the conversation cannot be reopened.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "store.add(rawInput.trim());",
    replace: 'agent.session.append("notes/added", { text: rawInput });',
  }],
  killedBy: { gate: "rules", check: "log-event-type" },
});
