import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The evaluation counted the sixth hit among the first five.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/measures.ts", find: "rank <= depth", replace: "rank <= depth + 1" }],
  killedBy: { gate: "unit", check: "plugins/recall/domain/replies.test.ts > measures" },
});
