import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The patch names a folder in its author's home, which no user has.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: "folder: !!js dshHomePath('notes')",
    replace: "folder: /Users/ada/work/notes",
  }],
  killedBy: { gate: "rules", check: "local-path" },
});
