import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: 'A number is clamped at each key, so "12" cannot be typed on the way to "120".',
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/client/panel/settings-form.tsx",
    find: "=> setValue(currentTarget.value)",
    replace: "=> save(currentTarget.value)",
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/panel/judging.page.test.ts > layering panel" },
});
