import { join, resolve } from "node:path";
import process from "node:process";
import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";

const root = resolve(import.meta.dirname!, "../..");
const outDir = join(root, "dist/docs");

await runCommand(
  new Command("docs")
    .description("Build the docs site in dist/docs; it also works from disk and below any path")
    .option("--serve [port]", "then serve it on this machine (default: a free port)")
    .action(async ({ serve }: { serve?: string | true }) => {
      // The commands page asks this very command for its help, which must stay quick.
      const { readSite } = await import("./site.ts");
      const { writeSite } = await import("./write.ts");
      const { serveSite } = await import("./serve.ts");
      const site = await readSite(root);
      await writeSite(site, outDir);
      for (const { file, message } of site.broken) console.error(`${file} ${message}`);
      if (site.broken.length > 0) process.exitCode = 1;
      console.error(`Built ${site.pages.length} pages`);
      console.log(serve ? serveSite(outDir, serve === true ? 0 : Number(serve)).url : join(outDir, "index.html"));
    }),
);
