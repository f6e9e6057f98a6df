/** `deno task start`: the three plugins in a private DSH. */
import { join } from "node:path";
import process from "node:process";
import { Command, Option } from "commander";
import { runCommand } from "dsh-tenon/command";
import { cacheFolder, type Demo, startDsh } from "dsh-tenon/testing";
import { interrupted, portOption } from "../sdk/cli/serving.ts";
import { modelOfEnvironment, showDemos, systemLanguage, withoutChatter } from "../sdk/testing/showcase.ts";

const PLUGINS = ["mindmap", "board", "recall"];

const SCRIPTED = {
  en: "No DEEPSEEK_API_KEY is set, so a scripted demo model answers. Example chats are in the sidebar:",
  zh: "未设置 DEEPSEEK_API_KEY，由按脚本回答的演示模型应答。侧栏中有示例对话：",
};

const sourceOf = (plugin: string): URL => new URL(`../plugins/${plugin}/`, import.meta.url);

interface Options {
  port?: number;
  language: "en" | "zh";
  folder: string;
}

async function start({ port, language, folder }: Options): Promise<void> {
  const realModel = modelOfEnvironment();
  console.error("Building the plugins and starting a private DSH…");
  const onOutput = (text: string): boolean => process.stderr.write(withoutChatter(text));
  await using dsh = await startDsh({ plugins: PLUGINS.map(sourceOf), folder, port, realModel, onOutput });
  if (!realModel) {
    const demos: Record<string, Demo> = {};
    for (const plugin of PLUGINS) demos[plugin] = (await import(new URL("demo.ts", sourceOf(plugin)).href)).default;
    await showDemos(dsh, demos, language);
    console.error(`\n${SCRIPTED[language]}`);
    for (const plugin of PLUGINS) console.error(`  ${plugin.padEnd(8)} ${demos[plugin].hint[language]}`);
  }
  console.error(`\nIts data stays in ${dsh.folder}; your own ~/.dsh is not used. Ctrl+C stops it.\n`);
  console.log(dsh.url);
  if (await Promise.race([interrupted(), dsh.exited.then(() => "died")]) !== "died") return;
  console.error("DSH exited");
  process.exitCode = 2;
}

await runCommand(
  new Command("start")
    .description("Run the three plugins in a private DSH. Set DEEPSEEK_API_KEY for a real model")
    .addOption(portOption())
    .addOption(new Option("--language <code>", "of the example chats").choices(["en", "zh"]).default(systemLanguage()))
    .option("--folder <path>", "where this DSH keeps its data", join(cacheFolder(), "start"))
    .action(start),
);
