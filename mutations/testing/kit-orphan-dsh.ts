import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A killed test run left its DSH running and holding a port.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/dsh/process.ts",
    find: "reaper.watch(child);",
    replace: "",
  }],
  killedBy: { gate: "host", check: "sdk/testing/dsh/reaper.host.test.ts > a DSH whose parent is killed" },
});
