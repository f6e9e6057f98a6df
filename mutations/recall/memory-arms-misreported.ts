import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The command named the semantic arm although no model had run.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/recall/cli/search.ts", find: "arms: result.arms,", replace: "arms," }],
  killedBy: { gate: "slow", check: "plugins/recall/cli/main.slow.test.ts > the recall command" },
});
