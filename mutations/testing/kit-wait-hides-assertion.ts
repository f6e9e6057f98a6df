import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A wait that ran out threw whichever error came last, so a wrong result looked like a crash.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/eventually.ts",
    find: "throw failedAssertion ?? error",
    replace: "throw error",
  }],
  killedBy: { gate: "unit", check: "sdk/testing/eventually.test.ts > eventually" },
});
