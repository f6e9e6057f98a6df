import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'Icon buttons have no name, and a screen reader calls each of them "button".',
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/board/client/icons.tsx",
    find: "aria-label={label}",
    replace: "",
  }, {
    file: "plugins/board/client/icons.tsx",
    find: "title={title}",
    replace: "",
  }],
  killedBy: { gate: "page", check: "plugins/board/client/layout.page.test.ts > accessibility" },
});
