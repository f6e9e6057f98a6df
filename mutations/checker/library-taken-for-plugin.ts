import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A library whose default export is a function is started as a plugin, and its options are reported as services.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/trace/mod.ts", find: " && !library", replace: "" }],
  killedBy: { gate: "host", check: "sdk/check/dsh-packages.host.test.ts > DSH's own packages" },
});
