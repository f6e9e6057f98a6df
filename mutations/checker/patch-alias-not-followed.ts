import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Positions stop at an alias, and a finding points at the alias in place of the value.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/manifest/locate.ts", find: "isAlias(node) ? node.resolve(document) : node", replace: "node" }],
  killedBy: { gate: "unit", check: "sdk/manifest/patch.test.ts > locateInPatch" },
});
