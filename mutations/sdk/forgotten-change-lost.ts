import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A page that fell far behind is not told, and shows stale data.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/changes.ts", find: " || after.revision < feed.floor", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/host/changes.test.ts > the feed of changes" },
});
