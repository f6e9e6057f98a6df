import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Host code calls Deno's API, passes its tests under Deno, and throws in DSH, which runs on Node.",
  origin: { kind: "guard" },
  edits: [{ file: "plugins/mindmap/host/slip.ts", create: "export const slip = Deno.cwd();\n" }],
  killedBy: { gate: "imports", check: "self-contained" },
});
