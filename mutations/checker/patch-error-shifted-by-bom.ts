import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A byte order mark is not counted, and a syntax error points one character too early.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/manifest/read-patch.ts", find: "? 1 : 0);", replace: "? 0 : 0);" }],
  killedBy: { gate: "unit", check: "sdk/manifest/patch.test.ts > readPatch" },
});
