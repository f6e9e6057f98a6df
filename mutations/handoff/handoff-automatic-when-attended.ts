import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A chat moved by itself while its user was watching.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/host/handoff/hand-over.ts", find: "!isUnattended() || ", replace: "" }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > unattended mode in DSH" },
});
