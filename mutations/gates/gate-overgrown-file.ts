import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A file gathers job after job, until nobody can read it in one sitting.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/slip.ts", create: "// One more line\n".repeat(401) }],
  killedBy: { gate: "hygiene", check: "file-length" },
});
