import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The panel drops an answer's link targets, so its links lead nowhere.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/client/panel/markdown.tsx", find: "{ ...part.attributes }", replace: "{}" }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/panel/panel.page.test.ts > map panel" },
});
