import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An edit below the linked node_modules is written through the link, into the author's checkout.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/edits.ts", find: "    assertInsideCopy(edit.file, snapshot.links);\n", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/mutate/edits.test.ts > edits" },
});
