import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The release skips the browser build but still exports it, and DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/ccch1mneyyy/working-activity/issues/3" },
  edits: [{ file: "sdk/check/fixtures/notes/lib/client.js", remove: true }],
  killedBy: { gate: "rules", check: "file-not-packed" },
});
