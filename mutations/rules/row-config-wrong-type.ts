import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The row's config fails the plugin's own schema, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/fixtures/notes/cordis.patch.yml", find: "limit: 20", replace: "limit: twenty" }],
  killedBy: { gate: "rules", check: "config-refused" },
});
