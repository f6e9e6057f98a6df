import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An exported picture lacks the backdrop that its regions refer to.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/client/pictures.ts",
    find: "content.backdrop && (await loadPicture(board, content.backdrop)).src",
    replace: '""',
  }],
  killedBy: { gate: "page", check: "plugins/board/client/devices.page.test.ts > pictures" },
});
