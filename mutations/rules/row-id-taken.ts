import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The row has a short id that a later DSH takes for itself, and that DSH exits at boot.",
  origin: { kind: "incident", link: "https://github.com/HongMing-Huang/dsh-file-upload/issues/13" },
  edits: [{ file: "sdk/check/fixtures/notes/cordis.patch.yml", find: "id: acme-notes", replace: "id: file-upload" }],
  killedBy: { gate: "rules", check: "row-id-taken" },
});
