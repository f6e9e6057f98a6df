import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A finger scrolls the chat instead of drawing.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/client/stage.css",
    find: "touch-action: none;",
    replace: "",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/devices.page.test.ts > keys, fingers and pen" },
});
