import { rules } from "dsh-tenon/check";
import type { Page } from "../page.ts";
import { blocks, code, fence, languageOf, prose, table } from "./markdown.ts";

function example(verdict: string, files: Readonly<Record<string, string>>): string {
  return blocks(...Object.entries(files).map(([file, text]) => fence(languageOf(file), text, `${verdict}: ${file}`)));
}

/** Each rule of the checker, under its id, with a bad and a good example. */
export function rulesPage(): Page {
  const sorted = rules.toSorted((a, b) => a.id.localeCompare(b.id));
  return {
    file: "docs/reference/rules.md",
    section: "Reference",
    markdown: blocks(
      "# Checker rules",
      "`tenon check` names one of these rules in each finding.",
      table(["Rule", "Requires"], sorted.map(({ id, summary }) => [`[${code(id)}](#${id})`, prose(summary)])),
      ...sorted.map(({ id, summary, doc, bad, good }) =>
        blocks(`## ${code(id)}`, `**${prose(summary)}.**`, doc, example("Bad", bad), example("Good", good))
      ),
    ),
  };
}
