import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A file is committed unformatted, and the next change to it buries its point in white space.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/slip.ts", create: "export const  slip=1\n" }],
  killedBy: { gate: "format", check: "sdk/command" },
});
