import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Lines are drawn only to cards that the document has measured, so hidden at first, the map has none.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "plugins/mindmap/client/canvas/lines.tsx",
    find: "scene.connectors();",
    replace:
      'scene.connectors().filter(({ to }) =>\n    document.querySelector<HTMLElement>(`[data-turn="${to.node!.card.turn}"]`)?.offsetHeight\n  );',
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/canvas/canvas.page.test.ts > map canvas" },
});
