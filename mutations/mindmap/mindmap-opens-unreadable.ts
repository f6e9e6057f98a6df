import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A long chat opens fitted to the screen, too small to read.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/domain/camera.ts", find: "zoom >= READABLE_ZOOM ? zoom : 1", replace: "zoom" }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/camera.test.ts > camera" },
});
