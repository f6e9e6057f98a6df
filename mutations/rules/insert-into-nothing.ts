import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The row is inserted into a group that does not exist, and the plugin never loads.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: "- insert:",
    replace: "- id: plugins\n  insert:",
  }],
  killedBy: { gate: "rules", check: "patch-no-effect" },
});
