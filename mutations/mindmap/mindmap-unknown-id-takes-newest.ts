import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An unknown session id draws the newest log instead of being an error.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/cli/sessions.ts",
    find: "(logs.length === 1 ? logs[0] : undefined)",
    replace: "logs[0] ?? (await findLogs())[2]",
  }],
  killedBy: { gate: "slow", check: "plugins/mindmap/cli/main.slow.test.ts > mindmap map and measure" },
});
