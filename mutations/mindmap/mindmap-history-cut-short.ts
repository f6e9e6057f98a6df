import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Only the turns that the page holds are mapped, so a long chat has the wrong title.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/mindmap/host/maps.ts",
    find: "await readTurns(this.#ctx, sessionId)",
    replace: "(await readTurns(this.#ctx, sessionId))?.slice(-25)",
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/install.page.test.ts > installed map" },
});
