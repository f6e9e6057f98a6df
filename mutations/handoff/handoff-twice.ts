import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Asking again after a restart opened a second chat for the same task.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/successors.ts",
    find: "if (carry) latest = { id, time: carry.time };",
    replace: "if (carry) continue;",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > how a new chat is opened" },
});
