import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The card reads arguments that are not valid JSON, and crashes.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/client/card.tsx",
    find: 'if (call.status === "running")',
    replace: 'if (Object.keys(call.arguments!).length === 0 || call.status === "running")',
  }],
  killedBy: { gate: "page", check: "plugins/board/client/calls.page.test.ts > unusual calls" },
});
