import { crashOf, fromRoot, runDeno } from "./support/deno.ts";
import { gateOfTool } from "./support/problems.ts";

interface LintReport {
  diagnostics: { filename: string; range: { start: { line: number } }; code: string; message: string }[];
  errors: { file_path: string; message: string }[];
}

export const lint = gateOfTool({
  name: "lint",
  description: "`deno lint` on all code, tests too",
  select: (files) => files.filter((file) => /\.m?[jt]sx?$/.test(file)),
  async run(files, request) {
    const exit = await runDeno(["lint", "--json", ...request.check ? files : []], request);
    if (!exit.stdout) throw crashOf(exit);
    const { diagnostics, errors }: LintReport = JSON.parse(exit.stdout);
    return [
      ...errors.map(({ file_path, message }) => ({ file: fromRoot(request.root, file_path), message })),
      ...diagnostics.map(({ filename, range, code, message }) => ({
        file: fromRoot(request.root, filename),
        line: range.start.line,
        message: `${code}: ${message}`,
      })),
    ];
  },
});
