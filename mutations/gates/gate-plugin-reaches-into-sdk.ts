import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin imports a private file of the SDK, which a stranger's plugin could not.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/host/slip.ts",
    create: 'export { PINNED_DSH } from "../../../sdk/contract/entry.ts";\n',
  }],
  killedBy: { gate: "imports", check: "plugins-as-strangers" },
});
