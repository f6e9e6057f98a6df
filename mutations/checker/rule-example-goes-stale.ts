import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A rule stops finding the very example that its page shows.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/rules/install-script.ts", find: '"install", "postinstall"]', replace: '"install"]' }],
  killedBy: { gate: "unit", check: "sdk/check/rules/examples.test.ts > rule examples" },
});
