import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A function returns text where it promises a number, and its caller counts wrongly.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/command/slip.ts", create: 'export const slip = (): number => "1";\n' }],
  killedBy: { gate: "types", check: "sdk/command" },
});
