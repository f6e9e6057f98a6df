import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An override applies although its name does not match, where DSH skips it.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/manifest/compose.ts", find: "name && name !== target.name", replace: "false" }],
  killedBy: { gate: "unit", check: "sdk/manifest/patch.test.ts > composeLayers" },
});
