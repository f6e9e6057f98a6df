import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An effect returns an object with a dispose method, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "ctx.effect(() => () => store.clear());",
    replace: "ctx.effect(() => ({ dispose: () => store.clear() }));",
  }],
  killedBy: { gate: "rules", check: "effect-invalid" },
});
