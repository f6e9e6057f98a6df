import { Command, Option } from "commander";
import { runCommand } from "dsh-tenon/command";
import { handoffEvalCommand, remindersEvalCommand } from "./handoff/commands.ts";
import { wholeNumber } from "./numbers.ts";

const program = new Command("recall").description("Search, read and measure DSH's memory, or any folder of Markdown");

const onMemory = (name: string, description: string, parent = program) =>
  parent.command(name, { isDefault: parent !== program }).description(description)
    .option("--dir <folder>", "a folder of Markdown to use in place of DSH's memory; it is only read")
    .option("--json", "print JSON, one value a line");
const scope = () =>
  new Option("--scope <scope>", "every memory file, only ledgers and whiteboards, or past chats")
    .choices(["all", "handoff", "sessions"]).default("all");

onMemory("search [query...]", "find entries; with no query, read one JSON string a line from stdin")
  .addOption(
    new Option("--arms <arms>", "by keyword, by meaning, or both").choices(["lexical", "semantic", "both"]).default(
      "both",
    ),
  )
  .addOption(scope())
  .option("--limit <count>", "the most hits for a query", wholeNumber(1, 1000), 8)
  .action(async (words, options) => await (await import("./search.ts")).search(words, options));

onMemory("expand <id...>", "print entries")
  .addOption(new Option("--level <level>", "the key points, or the exact text").choices(["L1", "L2"]).default("L2"))
  .action(async (ids, options) => await (await import("./search.ts")).expand(ids, options));

onMemory("browse [path]", "list the workspaces, or a workspace, file or topic")
  .option("--offset <count>", "where a long list goes on", wholeNumber(0, 1e9), 0)
  .action(async (path, options) => await (await import("./search.ts")).browse(path, options));

onMemory("index", "bring the index up to date, which every search also does")
  .addOption(scope())
  .action(async (options) => await (await import("./upkeep.ts")).index(options));

program.command("setup").description("download and check the embedding model (220 MB), for search by meaning")
  .option("--from <source>", "a mirror of Hugging Face, or a folder with the model's files (default: HF_ENDPOINT)")
  .action(async (options) => await (await import("./upkeep.ts")).setup(options));

program.command("doctor").description("say what this machine can run, and what is wrong with memory, index or model")
  .action(async () => await (await import("./upkeep.ts")).doctor());

const evaluation = program.command("eval").description(
  "measure search on your own memory, the hand-over, or reminders",
);
onMemory("search", "measure recall by keyword, by meaning and by both", evaluation)
  .option(
    "--queries <file>",
    'lines of {"query": "…", "relevant": ["id", …]}; without it, queries are made from entries',
  )
  .option("--sample <count>", "how many entries to make queries from", wholeNumber(1, 10_000), 100)
  .action(async (options) => await (await import("./eval.ts")).evaluate(options));
evaluation.addCommand(handoffEvalCommand).addCommand(remindersEvalCommand);

await runCommand(program);
