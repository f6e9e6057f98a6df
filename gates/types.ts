import { crashOf, fromRoot, runDeno } from "./support/deno.ts";
import { sourceFiles } from "./support/files.ts";
import { gateOfTool } from "./support/problems.ts";

export const types = gateOfTool({
  name: "types",
  description: "`deno check` on the source",
  select: sourceFiles,
  async run(files, request) {
    const exit = await runDeno(["check", "--quiet", ...files], request);
    const problems = [...exit.stderr.matchAll(/^(?:error: )?(TS\d+ [^]*?)\n\s+at (file:.+):(\d+):\d+$/gm)]
      .map(([, message, url, line]) => ({ file: fromRoot(request.root, url), line: Number(line), message }));
    if (exit.code !== 0 && problems.length === 0) throw crashOf(exit);
    return problems;
  },
});
