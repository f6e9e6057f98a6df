import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A view reads the messages from the session's snapshot, which lost them in DSH 0.1.2, and draws nothing.",
  origin: { kind: "incident", link: "https://github.com/Max-Samson/dsh-usage-chart/pull/12" },
  edits: [{
    file: "sdk/contract/client-shapes.ts",
    find: "  readonly blank: boolean;",
    replace: "  readonly blank: boolean;\n  readonly chat: Transcript;",
  }],
  killedBy: { gate: "type-cases", check: "transcript-moved" },
});
