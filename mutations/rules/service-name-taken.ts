import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The plugin provides a service under a name of DSH's own, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'ctx.provide("notes", store);',
    replace: 'ctx.provide("storage", store);',
  }],
  killedBy: { gate: "rules", check: "service-taken" },
});
