import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A store takes a change of any shape, which then fails when it runs.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/store.ts",
    find: "(current: Value) => Value | Promise<Value>",
    replace: "(current: Value) => unknown",
  }],
  killedBy: { gate: "type-cases", check: "stored-value-disagrees" },
});
