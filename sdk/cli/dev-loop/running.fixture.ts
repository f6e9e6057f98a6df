import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { pluginFetch } from "../../testing/dsh/plugin-fetch.ts";
import { eventually, launchChromium } from "../../testing/mod.ts";
import { type DshPage, openPage } from "../../testing/page/page.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const FILES = {
  "plugin.ts": `export default { name: "live", version: "1.0.0", host: "./host.ts", client: "./client.tsx" };`,
  "host.ts": `import { Hono } from "hono";
    import { word } from "./word.ts";
    export default { api: () => new Hono().get("/", (c) => c.text(word)), apply() {
      // host body
    } };`,
  "word.ts": `export const word: string = "first";`,
  "client.tsx": `export default { apply(ctx) {
    ctx.view("shell.overlay", { id: "live" }, () => {
      // view body
      return <p id="live">first</p>;
    });
  } };`,
  "tsconfig.json": JSON.stringify({ files: ["word.ts"], compilerOptions: { types: [], lib: ["es5"] } }),
};

/** `tenon dev` on a small plugin in a scratch folder, with its page open. */
export class RunningDev {
  readonly folder: string = mkdtempSync(join(tmpdir(), "dev 插件 "));
  output = "";
  url = "";
  child!: ChildProcess;
  page!: DshPage;
  #browser?: Browser;

  async start(): Promise<void> {
    for (const [file, text] of Object.entries(FILES)) writeFileSync(join(this.folder, file), text);
    symlinkSync(join(ROOT, "node_modules"), join(this.folder, "node_modules"), "junction");
    const env = { ...process.env, DEEPSEEK_API_KEY: "", LC_ALL: "C", NO_COLOR: "1" };
    this.child = spawn(process.execPath, ["run", "-A", "sdk/cli/main.ts", "dev", this.folder], { cwd: ROOT, env });
    this.child.stderr!.setEncoding("utf8").on("data", (text) => this.output += text);
    this.child.stdout!.setEncoding("utf8").on("data", (text) => this.url += text);
    await eventually(() => assert.match(this.url, /^http.*\n/, this.output), { timeout: 120_000 });
    this.page = await openPage(this.#browser = await launchChromium(), this.url, {});
  }

  edit(file: string, find: string, replace: string): void {
    const path = join(this.folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(find, replace));
  }

  /** What the host half answers now. */
  async hostWord(): Promise<string> {
    const dsh = { fetch: (path: string, init?: RequestInit) => fetch(new URL(path, this.url), init) };
    return await (await pluginFetch(dsh, "live")("/")).text();
  }

  async stop(): Promise<void> {
    await this.#browser?.close();
    if (this.child.exitCode === null && this.child.kill()) await once(this.child, "exit");
    const home = /Its data stays in (.*)\. Ctrl/.exec(this.output)?.[1];
    for (const folder of [this.folder, home]) if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
