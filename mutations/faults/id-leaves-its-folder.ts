import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An id with ../ in it makes a plugin write outside its folder.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/store.ts", find: 'key.replace(/[^\\w-]+/g, "_")', replace: "key" }],
  killedBy: { gate: "page", check: "gates/faults/files.page.test.ts > the files of three plugins" },
});
