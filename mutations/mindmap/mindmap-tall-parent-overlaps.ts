import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A parent taller than its children gets no room, and overlaps its neighbour.",
  origin: { kind: "open fault" },
  edits: [{ file: "plugins/mindmap/domain/layout.ts", find: "Math.max(0, box.height / 2 - centre)", replace: "0" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > layout" },
});
