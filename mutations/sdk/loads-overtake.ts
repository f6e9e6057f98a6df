import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Loads run side by side, so an older answer can replace a newer one.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/watch.ts", find: "if (isLoading) return;", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/client/watch.test.ts > watch" },
});
