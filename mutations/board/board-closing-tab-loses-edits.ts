import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Nothing is saved when the tab closes, and the last edits are lost.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/client/board.ts",
    find: "const { signal } = desk.page;",
    replace: "const signal = AbortSignal.abort();",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/keeping.page.test.ts > a drawing" },
});
