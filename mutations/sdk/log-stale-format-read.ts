import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After DSH has migrated a log, the old file beside it is read, without the later turns.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/session/log/find.ts", find: "formatOf(b) - formatOf(a)", replace: "formatOf(a) - formatOf(b)" }],
  killedBy: { gate: "unit", check: "sdk/session/log/log.test.ts > findLogs" },
});
