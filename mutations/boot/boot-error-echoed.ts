import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "One missing module was reported four times over, once for each layer of DSH that had wrapped the error.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/boot/report.ts",
    find: "withoutEchoes([...new Set(telling)])",
    replace: "[...new Set(telling)]",
  }],
  killedBy: { gate: "unit", check: "sdk/boot/report.test.ts > a boot finding" },
});
