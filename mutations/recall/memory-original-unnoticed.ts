import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The page did not say that dsh-auto-memory is installed too.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/host/api.ts", find: "original: hasOriginal(ctx)", replace: "original: false" }],
  killedBy: { gate: "host", check: "plugins/recall/host/recall.host.test.ts > recall beside dsh-auto-memory" },
});
