import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After a refused hand-over the user chose another model, and the new chat still ran on the earlier one.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/dsh-adapter.ts",
    find: "present[key] === wanted[key]",
    replace: "before?.[key] === wanted[key]",
  }],
  killedBy: {
    gate: "host",
    check: "plugins/recall/host/handoff/refusals.host.test.ts > a chat that cannot be handed over yet",
  },
});
