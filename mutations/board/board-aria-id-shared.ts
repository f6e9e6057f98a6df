import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Cards share one status id, and a screen reader reads out another board's status.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/client/editor.tsx",
    find: "`pb-status-${newKey()}`",
    replace: '"pb-status"',
  }],
  killedBy: { gate: "page", check: "plugins/board/client/rounds.page.test.ts > folded rounds" },
});
