import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "inject names conversationEvents, which DSH 0.1.2 renamed, and the page stops at its failure screen.",
  origin: { kind: "incident", link: "https://github.com/NanmiCoder/dsh-agent-teams/issues/100" },
  edits: [{
    file: "sdk/contract/client-services.ts",
    find: 'conversationEvents: { ...named, until: "0.1.2-alpha.1",',
    replace: "conversationEvents: { ...named,",
  }],
  killedBy: { gate: "type-cases", check: "client-service-removed" },
});
