import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A chat was continued in the middle of its turn, and two chats did the same work.",
  origin: { kind: "incident", link: "https://github.com/Aik358/dsh-auto-memory/issues/35" },
  edits: [{
    file: "plugins/recall/host/handoff/dsh-adapter.ts",
    find: 'if (agent.status !== "idle") throw new Refusal("running");',
    replace: "",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > how a new chat is opened" },
});
