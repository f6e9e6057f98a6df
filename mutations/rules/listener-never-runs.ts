import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin listens for an event that DSH 0.1.6 drops, and its listener silently stops running.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'ctx.on("session/disposed", () => store.clear());',
    replace: 'ctx.on("agent/session-start", () => store.clear());',
  }],
  killedBy: { gate: "rules", check: "event-missing" },
});
