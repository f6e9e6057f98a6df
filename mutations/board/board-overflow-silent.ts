import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Regions beyond 200 are left out without a word, and the model misses them.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/client/status.tsx",
    find: "omitted > 0 &&",
    replace: "omitted < 0 &&",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/calls.page.test.ts > unusual calls" },
});
