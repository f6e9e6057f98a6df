import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A read-only chat went on in one that could write.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/handoff/hand-over.ts",
    find: "  copyPermissions(ctx, old, next);\n",
    replace: "",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/handoff/hand-over.host.test.ts > how a new chat is opened" },
});
