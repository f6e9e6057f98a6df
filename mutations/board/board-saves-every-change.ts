import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Each change is written at once: dozens of writes for one typed note.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/rounds/replica.ts",
    find: "Math.min(QUIET_MS,",
    replace: "Math.min(0,",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/change.test.ts > saving" },
});
