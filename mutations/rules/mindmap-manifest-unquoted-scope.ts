import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A row name starts with a bare @, so the patch does not parse and the plugin cannot be used.",
  origin: { kind: "incident", link: "https://github.com/nydsg/dsh-mindmap" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: 'name: "@acme/notes"',
    replace: "name: @acme/notes",
  }],
  killedBy: { gate: "rules", check: "patch-syntax" },
});
