import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A hand-built message has the source kind that log format 4 refuses, and every turn fails.",
  origin: { kind: "incident", link: "https://github.com/volcengine/OpenViking/issues/5322" },
  edits: [{
    file: "sdk/contract/agent-shapes.ts",
    find: "  inject(message: SafeMessage)",
    replace: '  inject(message: Pick<SafeMessage, "id" | "role" | "content" | "source">)',
  }],
  killedBy: { gate: "type-cases", check: "source-kind-retired" },
});
