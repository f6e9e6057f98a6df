import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The import rules read only static imports, so a dynamic one crosses the layers unseen.",
  origin: { kind: "guard" },
  edits: [{ file: "gates/imports/read.ts", find: "add(node.arguments[0], false);", replace: "" }],
  killedBy: { gate: "unit", check: "gates/imports/rules.test.ts > import rules" },
});
