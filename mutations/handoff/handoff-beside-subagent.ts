import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A chat was continued while its subagent still worked, and then both chats went on with the task.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/dsh-adapter.ts",
    find: "if (hasWorkingSubagent(ctx, agent.id))",
    replace: "if (false)",
  }],
  killedBy: {
    gate: "host",
    check: "plugins/recall/host/handoff/refusals.host.test.ts > a chat that cannot be handed over yet",
  },
});
