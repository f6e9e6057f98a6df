import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After a listener fails, the rest of the chain runs again, and its messages are injected twice.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/runtime/cordis.ts", find: "rest ??=", replace: "rest =" }],
  killedBy: { gate: "unit", check: "sdk/runtime/lifetime.test.ts > a listener in a chain" },
});
