import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An object's properties are not looked into, and a keyword that stops the boot goes unseen.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/support/schemas.ts",
    find: 'type === "object" && node.has("properties")',
    replace: "false",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/host-half.test.ts > tool rules" },
});
