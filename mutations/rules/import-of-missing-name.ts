import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The host imports a name that a DSH package does not export, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'import z from "@deepseek-ai/schemastery";',
    replace: 'import { z } from "@deepseek-ai/schemastery";',
  }],
  killedBy: { gate: "rules", check: "export-missing" },
});
