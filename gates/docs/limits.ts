import { posix } from "node:path";
import type { GateRequest } from "dsh-tenon/mutate";
import { isChinese } from "../../docs/site/page.ts";
import { isWrittenPage } from "../../docs/site/written.ts";
import { readText } from "../support/files.ts";
import { type Problem, problemsAt } from "../support/problems.ts";

const INDEX = "docs/limits.md";

/** The sections on limits that the limits page does not link to. */
export function unlistedLimits({ root, files }: GateRequest): Problem[] {
  const index = readText(root, INDEX);
  return files.filter((file) => isWrittenPage(file) && !isChinese(file) && file !== INDEX).flatMap((file) =>
    problemsAt(file, readText(root, file), /^## ((?:Known )?limits)$/gim, ([, title]) => {
      const address = `${posix.relative("/docs", `/${file}`)}#${title.toLowerCase().replace(" ", "-")}`;
      return !index.includes(`(${address})`) && `states limits that ${INDEX} does not link to: add (${address})`;
    })
  );
}
