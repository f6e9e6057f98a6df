import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The tool takes another name than the original, so both boards are offered and nobody is told.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/host/mod.ts",
    find: "name: TOOL_NAME,",
    replace: 'name: "board",',
  }],
  killedBy: { gate: "host", check: "plugins/board/host/board.host.test.ts > beside the original plugin" },
});
