import type { GateRequest } from "dsh-tenon/mutate";
import { isTestFile, lineAt, readText, sourceFiles } from "./support/files.ts";
import { gateOfChecks, type Problem, problemsAt } from "./support/problems.ts";

const MAX_LINES = 400;

/** A folder of one machine. Examples may use the home of `me`, `you` or `ada`. */
const MACHINE_PATH =
  /(?<![\w.:/~}-])(?:\/(?:home|Users|root|work|opt|mnt|srv)\/|[A-Z]:[\\/]+Users[\\/]+)(?!(?:me|you|ada)\b)[\w.-]+/g;

function inTexts(
  { root }: GateRequest,
  files: readonly string[],
  find: (file: string, text: string) => Problem[],
): Problem[] {
  return files.flatMap((file) => {
    const text = readText(root, file);
    return text.includes("\0") ? [] : find(file, text);
  });
}

export const hygiene = gateOfChecks("hygiene", "LF endings, no machine's paths or registry, no overgrown file", {
  "line-endings": (request) =>
    inTexts(request, request.files, (file, text) => {
      const at = text.indexOf("\r\n");
      return at < 0
        ? []
        : [{ file, line: lineAt(text, at), message: "has Windows line endings (CRLF): save it with LF" }];
    }),

  "machine-paths": (request) =>
    inTexts(
      request,
      // Tests and cases hold made-up paths as their input.
      request.files.filter((file) => !isTestFile(file) && !file.startsWith("mutations/")),
      (file, text) => problemsAt(file, text, MACHINE_PATH, ([path]) => `names "${path}", a folder of one machine`),
    ),

  "registry-hosts": (request) =>
    inTexts(
      request,
      request.files.filter((file) => /(\.lock|-lock\.(json|yaml)|\.npmrc)$/.test(file)),
      (file, text) =>
        problemsAt(
          file,
          text,
          /(?:tarball|resolved|registry)"?\s*[:=]\s*"?(https?:\/\/[^/"\s]+)/g,
          ([, host]) => `ties the install to ${host}: delete that address`,
        ),
    ),

  "file-length": (request) =>
    inTexts(request, sourceFiles(request.files), (file, text) => {
      const lines = lineAt(text, text.trimEnd().length);
      return lines > MAX_LINES ? [{ file, message: `has ${lines} lines, over ${MAX_LINES}: split it by job` }] : [];
    }),
});
