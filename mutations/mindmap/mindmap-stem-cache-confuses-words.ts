import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The cache of stems takes one word for another, so links depend on which sessions were read before.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/threading/scan.ts", find: "(place >>> 16)", replace: "(hash >>> 16)" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/terms.test.ts > terms" },
});
