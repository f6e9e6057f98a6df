import { crashOf, fromRoot, runDeno } from "./support/deno.ts";
import { gateOfTool } from "./support/problems.ts";

export const format = gateOfTool({
  name: "format",
  description: "`deno fmt --check` on code, styles, data and docs",
  select: (files) => files.filter((file) => /\.(m?[jt]sx?|jsonc?|css|md|ya?ml)$/.test(file)),
  async run(files, request) {
    const exit = await runDeno(["fmt", "--check", ...request.check ? files : []], request);
    const problems = [...exit.stderr.matchAll(/^(?:from (.+):|Error checking: (.+)\n\s*(.*))$/gm)]
      .map(([, unformatted, broken, cause]) => ({
        file: fromRoot(request.root, unformatted ?? broken),
        message: cause ?? "is not formatted: run deno fmt",
      }));
    if (exit.code !== 0 && problems.length === 0) throw crashOf(exit);
    return problems;
  },
});
