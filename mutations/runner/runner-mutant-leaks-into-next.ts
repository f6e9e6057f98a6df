import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "What one mutant's tests built stays in the copy, and the next case is killed by it.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/copy.ts", find: "      else remove(join(this.root, path));\n", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/mutate/copy.test.ts > a worker's copy" },
});
