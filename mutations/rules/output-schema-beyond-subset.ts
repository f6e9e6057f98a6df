import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tool's output schema uses a keyword outside DSH's subset, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'schema: { type: "array", items: { type: "string" } },',
    replace: 'schema: { type: "array", items: { type: "string" }, maxItems: 20 },',
  }],
  killedBy: { gate: "rules", check: "tool-invalid" },
});
