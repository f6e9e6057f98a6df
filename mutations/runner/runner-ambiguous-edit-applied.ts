import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An edit whose text occurs twice changes the first place, so the case tests another bug than its story tells.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/mutate/edits.ts", find: "at < 0 || text.includes(find, at + 1)", replace: "at < 0" }],
  killedBy: { gate: "unit", check: "sdk/mutate/edits.test.ts > edits" },
});
