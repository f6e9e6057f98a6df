import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The skill is never registered, and the model cannot learn to read the grid.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/host/mod.ts",
    find: "addSkill(ctx, SKILL)",
    replace: "ctx",
  }],
  killedBy: { gate: "host", check: "plugins/board/host/board.host.test.ts > the tool" },
});
