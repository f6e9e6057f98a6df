import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A double click passes for the confirmation, and all pins or paid-for verdicts are gone.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/client/clear-button.tsx",
    find: "if (detail > 1) return;",
    replace: "",
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/panel/judging.page.test.ts > layering panel" },
});
