import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "One project's notes were injected into another's chat.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/recall/host/unprompted.ts",
    find: "onlyWorkspace: !otherWorkspaces",
    replace: "onlyWorkspace: otherWorkspaces",
  }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > unprompted recall in DSH" },
});
