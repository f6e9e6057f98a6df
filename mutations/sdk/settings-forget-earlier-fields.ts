import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Changing one setting puts the others back to their defaults.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/settings.ts",
    find: "({ ...stored, ...fields })",
    replace: "({ size: 1, ...stored, ...fields })",
  }],
  killedBy: { gate: "unit", check: "sdk/host/store.test.ts > openSettings" },
});
