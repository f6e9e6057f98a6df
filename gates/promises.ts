import { compile } from "./compiler/mod.ts";
import { sourceFiles } from "./support/files.ts";
import { gateOfTool } from "./support/problems.ts";

export const promises = gateOfTool({
  name: "promises",
  description: "No floating or misused promise in the source: in DSH one rejection ends the process",
  select: (files) => sourceFiles(files).filter((file) => !file.startsWith("mutations/")),
  run: (files, { root, signal }) => compile(signal, "loosePromises", root, files),
});
