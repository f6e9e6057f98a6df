/** `deno task screenshots [plugin…]`: has each plugin take the screenshots of its README anew. */
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Argument, Command } from "commander";
import { runCommand } from "dsh-tenon/command";

const folder = new URL("../plugins/", import.meta.url);
const plugins = readdirSync(folder);

async function takeScreenshots(names: string[]): Promise<void> {
  for (const name of names.length > 0 ? names : plugins) {
    console.error(`Taking the screenshots of ${name}…`);
    const args = ["run", "-A", fileURLToPath(new URL(`${name}/screenshot.ts`, folder))];
    const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
    if (!success) throw new Error(`Cannot take the screenshots of ${name}: its screenshot.ts failed`);
  }
}

await runCommand(
  new Command("screenshots")
    .description("Take the plugins' screenshots in a real DSH")
    .addArgument(new Argument("[plugin...]", "default: all").choices(plugins))
    .action(takeScreenshots),
);
