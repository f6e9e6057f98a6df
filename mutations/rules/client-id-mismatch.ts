import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The bundle registers under an old name, and the page stops at its failure screen.",
  origin: { kind: "incident", link: "https://github.com/fuhefei/dsh-sentinel/issues/8" },
  edits: [{ file: "sdk/check/fixtures/notes/lib/client.js", find: 'id: "@acme/notes",', replace: 'id: "dsh-notes",' }],
  killedBy: { gate: "rules", check: "client-id" },
});
