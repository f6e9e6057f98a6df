import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "On a full disk the part that fitted replaced the whole file, and the change was acknowledged.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/files.ts",
    find: "await file.writeFile(content);",
    replace: "await file.write(content as string);",
  }],
  killedBy: { gate: "page", check: "gates/faults/writes.page.test.ts > three plugins whose writes fail" },
});
