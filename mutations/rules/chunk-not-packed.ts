import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The list of files leaves out a chunk that the entry imports, and DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/zhu1090093659/dsh-web/issues/8" },
  edits: [{ file: "sdk/check/fixtures/notes/package.json", find: '"lib/store.js", ', replace: "" }],
  killedBy: { gate: "rules", check: "file-not-packed" },
});
