import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A word in pasted terminal output was not found behind its colour code.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/domain/terms.ts", find: '" ".repeat(code.length)', replace: "code" }],
  killedBy: { gate: "unit", check: "plugins/recall/search/search.test.ts > keyword search" },
});
