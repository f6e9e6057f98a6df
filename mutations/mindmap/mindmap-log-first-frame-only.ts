import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the first zstd frame of a log is read, which holds the header and no turn.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "sdk/session/log/read.ts",
    find: "yield { text: decoder.decode(plain), end };",
    replace: "yield { text: decoder.decode(plain), end };\n    if (start === 0) return;",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/cli/sessions.test.ts > a session's log file" },
});
