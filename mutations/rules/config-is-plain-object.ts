import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Plain defaults are exported as Config, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: "export const Config = z.object({ folder: z.string().required(), limit: z.number().default(10) });",
    replace: "export const Config = { limit: 10 };",
  }],
  killedBy: { gate: "rules", check: "plugin-shape" },
});
