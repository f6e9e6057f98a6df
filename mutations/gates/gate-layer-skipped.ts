import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The contract imports the build, so every plugin's bundle drags esbuild in.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/contract/slip.ts", create: 'export { buildPlugin } from "../build/mod.ts";\n' }],
  killedBy: { gate: "imports", check: "sdk-layers" },
});
