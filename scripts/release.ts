/** `deno task release`: everything short of publishing. It ends with the commands that would publish. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { InputError, runCommand } from "dsh-tenon/command";

const root = join(import.meta.dirname!, "..");

async function step(title: string, ...args: string[]): Promise<void> {
  console.error(`\n${title}`);
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: root }).spawn().status;
  if (!success) throw new InputError(`Cannot release: "deno ${args.join(" ")}" failed`);
}

async function release({ gates }: { gates: boolean }): Promise<void> {
  if (gates) await step("Running the gates", "task", "gates");
  await step("Building", "task", "build");
  const tarballs = readdirSync(join(root, "dist")).filter((file) => file.endsWith(".tgz")).map((file) =>
    `./dist/${file}`
  );
  const plugins = tarballs.filter((file) => !file.endsWith("/sdk.tgz"));
  await step("Checking the plugins together", "task", "tenon", "check", ...plugins, "--boot");
  for (const tarball of tarballs) {
    await step(`Dry run for ${tarball}`, "run", "-A", "--no-config", "npm:npm@11", "publish", tarball, "--dry-run");
  }
  console.error(`\nNothing was published${gates ? "" : ", and the gates did not run"}. To publish:`);
  for (const tarball of tarballs) console.log(`npm publish ${tarball}`);
}

await runCommand(
  new Command("release")
    .description("Run the gates, build, and rehearse publishing every package. Publishes nothing")
    .option("--no-gates", "skip the gates, when CI has just run them")
    .action(release),
);
