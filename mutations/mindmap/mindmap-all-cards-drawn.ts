import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Every card is drawn wherever the camera is, so a long chat fills the page with elements.",
  origin: { kind: "open fault" },
  edits: [
    { file: "plugins/mindmap/domain/scene.ts", find: "band.bottom > top && band.top < bottom", replace: "band" },
    { file: "plugins/mindmap/domain/scene.ts", find: "!view || overlaps(rect, view)", replace: "rect" },
  ],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/layout.test.ts > scene" },
});
