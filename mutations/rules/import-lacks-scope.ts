import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The host imports schemastery without DSH's scope, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'import z from "@deepseek-ai/schemastery";',
    replace: 'import z from "schemastery";',
  }],
  killedBy: { gate: "rules", check: "import-unresolved" },
});
