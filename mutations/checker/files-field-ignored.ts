import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A folder is judged without its list of files, so ignore rules drop what npm would publish.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/check/package/open.ts", find: "files: listed,", replace: "files: undefined," }],
  killedBy: { gate: "unit", check: "sdk/check/package/open.test.ts > published files" },
});
