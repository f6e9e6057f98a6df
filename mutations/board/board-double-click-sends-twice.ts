import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A double click on Confirm sends the plan twice.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/client/panel/dock.tsx",
    find: "if (event.detail < 2) act();",
    replace: "act();",
  }, {
    file: "plugins/board/client/panel/dock.tsx",
    find: "props.disabled || isBusy",
    replace: "props.disabled",
  }, {
    file: "plugins/board/client/board.ts",
    find: "if (this.state.getSnapshot().sending) return;",
    replace: "",
  }, {
    file: "plugins/board/client/board.ts",
    find: "await this.#replica.sync();",
    replace: "await new Promise((resolve) => setTimeout(resolve, 500));",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/rounds.page.test.ts > three rounds" },
});
