import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An author whose view clashed in a single slot was told to choose another id, which such a slot ignores.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/slot-taken.ts",
    find: 'const fix = kind === "single"',
    replace: "const fix = false",
  }],
  killedBy: { gate: "unit", check: "sdk/check/rules/advice.test.ts > the mend given for a seat that is taken" },
});
