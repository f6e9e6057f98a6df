import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Keys that differ only in what a file name cannot hold share one file.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/store.ts", find: "-${hash}.json", replace: ".json" }],
  killedBy: { gate: "unit", check: "sdk/host/store.test.ts > openStore" },
});
