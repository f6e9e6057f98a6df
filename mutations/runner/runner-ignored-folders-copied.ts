import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A folder that .gitignore lists is copied, so the tests find a stale, unmutated build.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/mutate/tree.ts",
    find: "entry.isDirectory() ? `${path}/` : path, ignoreFiles",
    replace: "path, entry.isDirectory() ? [] : ignoreFiles.slice(1)",
  }],
  killedBy: { gate: "unit", check: "sdk/mutate/copy.test.ts > a project's listing" },
});
