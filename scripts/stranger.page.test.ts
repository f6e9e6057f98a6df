import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { cacheFolder, setUpToolchain } from "dsh-tenon/testing";
import { run } from "../sdk/testing/toolchain/run.ts";
import { buildSdk } from "./build-sdk.ts";

// The steps of docs/guides/start.md, outside the checkout. The scaffold's own tests open its tab in the real page.
describe("the five-minute start", () => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "stranger-")));
  const root = join(import.meta.dirname, "..");
  const env = { ...process.env, NO_COLOR: "1", TENON_CACHE: cacheFolder(), npm_config_prefer_offline: "true" };
  let tarball;

  async function sh(cwd, ...command) {
    const { code, output } = await run(command[0], command.slice(1), { cwd, env });
    assert.equal(code, 0, `${command.join(" ")}\n${output}`);
    return output;
  }

  async function create(source, name, ...flags) {
    await sh(scratch, "npx", "--yes", "--allow-git=root", "--package", source, "tenon", "new", name, "--yes", ...flags);
    const folder = join(scratch, name);
    assert.equal(
      JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).devDependencies["dsh-tenon"].replace(/^file:/, ""),
      source,
    );
    return folder;
  }

  before(async () => {
    env.PATH = (await setUpToolchain()).path;
    // Downloads are shared between runs; what npx installs is not.
    env.npm_config_cache = join(scratch, "npm");
    for (const folder of [env.npm_config_cache, join(cacheFolder(), "npm")]) mkdirSync(folder, { recursive: true });
    symlinkSync(join(cacheFolder(), "npm"), join(env.npm_config_cache, "_cacache"), "junction");
    tarball = await buildSdk(join(scratch, "dist"));
  });
  after(() => rmSync(scratch, { recursive: true }));

  it("works from the tarball, with every part", async () => {
    const folder = await create(tarball, "my 笔记", "--with", "tab,tool,toolview,api,settings,inject");
    await sh(folder, "npm", "install");
    assert.equal(existsSync(join(folder, "node_modules/axe-core")), false);
    assert.match(await sh(folder, "npm", "run", "check"), /No findings/);
    assert.match(await sh(folder, "npm", "test"), /✔ counts the draft in its tab/);
  });

  it("works from a git URL", async () => {
    const repository = join(scratch, "repository");
    for (const path of ["package.json", ".gitignore", "sdk"]) {
      cpSync(join(root, path), join(repository, path), { recursive: true });
    }
    await sh(repository, "git", "init");
    await sh(repository, "git", "add", ".");
    await sh(
      repository,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--no-gpg-sign",
      "-m",
      "Test",
    );
    const folder = await create(`git+${pathToFileURL(repository)}`, "from-git", "--with", "tab");
    await sh(folder, "npm", "install");
    await sh(folder, "npm", "run", "check");
    assert.match(await sh(folder, "npm", "test"), /✔ counts the draft in its tab/);
  });

  it("works under Deno, where the plugin's own bugs are caught too", async () => {
    const [deno, folder] = [process.execPath, join(scratch, "with-deno")];
    await sh(root, deno, "task", "tenon", "new", folder, "--yes", "--sdk", tarball, "--with", "tool");
    await sh(folder, deno, "x", "-A", "npm", "install");
    await sh(folder, deno, "task", "build");
    assert.match(await sh(folder, deno, "task", "test"), /lets the model count words \.\.\. ok/);
    await sh(folder, deno, "task", "mutate");
  });
});
