import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The read goes on after half a frame, so the record that was being written is never read.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/session/log/read.ts",
    find: "end: from + done, isTorn",
    replace: "end: from + bytes.length, isTorn",
  }],
  killedBy: { gate: "unit", check: "sdk/session/log/log.test.ts > readLog" },
});
