import type { ModuleRow } from "../module.ts";
import { inReadingOrder, type Tree } from "../tree.ts";
import { flagOf, type Words } from "../words.ts";

/** Keeps a user's text from turning into emphasis, a link, an image or a tag. */
const escapeMarkdown = (text: string): string => text.replace(/[\\`*[\]<~]|&(?=#?\w+;)|\b_|_\b/g, "\\$&");

/** The map as a nested Markdown list; with `modules`, each turn lists its own. */
export function toOutline(
  tree: Tree,
  words: Words,
  modules: Readonly<Record<number, readonly ModuleRow[]>> = {},
): string {
  const lines = [`# ${words("heading")}`, ""];
  for (const node of inReadingOrder(tree)) {
    const { turn, question } = node.card;
    const indent = "  ".repeat(node.level - 1);
    const flag = flagOf(node, words);
    const text = escapeMarkdown(question) || words("noQuestion");
    lines.push(`${indent}- **${words("turn", { n: turn })}** ${text}${flag && ` (${flag})`}`);
    for (const { kind, title } of modules[turn] ?? []) {
      if (kind !== "question") lines.push(`${indent}  - [${words(`kind.${kind}`)}] ${escapeMarkdown(title)}`);
    }
  }
  return `${lines.join("\n")}\n`;
}
