import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A patch that is not UTF-8 is mended and written back, and its comments are garbled.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fix.ts",
    find: "if (!bytes.equals(new TextEncoder().encode(text))) continue;",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "sdk/check/fix.test.ts > fixPackage" },
});
