import { helpOf, PACKAGE_COMMANDS, REPOSITORY_COMMANDS, subcommandsIn } from "../help.ts";
import type { Page } from "../page.ts";
import { blocks, fence } from "./markdown.ts";

async function sectionOf(root: string, words: string[]): Promise<string> {
  const help = await helpOf(root, words);
  const below = await Promise.all(subcommandsIn(help).map((name) => sectionOf(root, [...words, name])));
  const title = REPOSITORY_COMMANDS.includes(words[0]) ? `deno task ${words[0]}` : words.join(" ");
  return blocks(`${words.length > 1 ? "###" : "##"} ${title}`, fence("text", help), ...below);
}

/** Every command, in the words of its own `--help`. */
export async function commandsPage(root: string): Promise<Page> {
  const commands = [...PACKAGE_COMMANDS, ...REPOSITORY_COMMANDS];
  return {
    file: "docs/reference/commands.md",
    section: "Reference",
    markdown: blocks(
      "# Commands",
      "Each package has one command; in this repository, `deno task <command>` runs it from source. Data goes to " +
        "stdout and progress to stderr. Exit 0 is fine, 1 means that the input is at fault, and 2 is wrong usage or " +
        "a command that could not run.",
      ...await Promise.all(commands.map((command) => sectionOf(root, [command]))),
    ),
  };
}
