import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A damaged file is replaced by an empty document, and what could have been saved is gone.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/host/store.ts", find: "await rename(path, aside);", replace: "" }],
  killedBy: { gate: "unit", check: "sdk/host/store.test.ts > openStore" },
});
