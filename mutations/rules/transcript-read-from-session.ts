import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The view reads the transcript from a snapshot that loses it in DSH 0.1.2, and draws nothing.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/client.js",
    find: "useSession((session) => session.running)",
    replace: "useSession((session) => session.chat.order.length === 0)",
  }],
  killedBy: { gate: "rules", check: "transcript-moved" },
});
