import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The config schema calls zod's optional() on schemastery, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "limit: z.number().default(10)",
    replace: "limit: z.number().optional()",
  }],
  killedBy: { gate: "rules", check: "schema-method" },
});
