import { join } from "node:path";
import ts from "typescript";
import { fromRoot } from "../support/deno.ts";
import type { Problem } from "../support/problems.ts";
import { programOf } from "./program.ts";

/** The compiler's errors in `files` alone. Throws if a file that they import does not parse. */
export function typeErrors(root: string, files: string[], texts?: Record<string, string>): Required<Problem>[] {
  const program = programOf(root, files, texts);
  const problemOf = ({ file, start = 0, messageText }: ts.Diagnostic): Required<Problem> => ({
    file: fromRoot(root, file!.fileName),
    line: file!.getLineAndCharacterOfPosition(start).line + 1,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  });
  const unparsed = program.getSyntacticDiagnostics().map(problemOf);
  const broken = unparsed.find(({ file }) => !files.includes(file));
  if (broken) throw new SyntaxError(`${broken.file}:${broken.line} ${broken.message}`);
  const semantic = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(join(root, file))));
  return [...unparsed, ...semantic.map(problemOf)];
}
