import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Changing data entered the static prompt, and every request missed the prefix cache.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/mod.ts",
    find: "text: PROMPT",
    replace: "text: () => PROMPT + new Date().toISOString()",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > unprompted recall in DSH" },
});
