import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A stored number outside its range is used as it is.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/settings.ts",
    find: "Math.min(max, Math.max(min, step === 1 ? Math.round(value) : value))",
    replace: "value",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/settings.test.ts > settings" },
});
