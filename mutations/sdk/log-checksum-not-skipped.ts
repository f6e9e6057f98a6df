import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A frame's checksum is taken for the start of the next, so no real log can be read.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/session/log/frames.ts", find: "descriptor & 4;", replace: "descriptor & 0;" }],
  killedBy: { gate: "unit", check: "sdk/session/log/log.test.ts > readLog" },
});
