import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { after, describe, it } from "node:test";
import { clientFiles } from "./client.ts";
import { hostFiles } from "./host.ts";
import { scaffold } from "./mod.ts";
import { PARTS, planOf } from "./plan.ts";
import { findSdk } from "./sdk.ts";
import { testFiles } from "./tests.ts";

describe("tenon new", () => {
  const parent = mkdtempSync(join(tmpdir(), "new-"));
  after(() => rmSync(parent, { recursive: true }));
  const options = { parts: ["tab"], sdk: "git+https://example.com/tenon.git" };

  it("never writes over what is there", () => {
    const folder = join(parent, "taken");
    mkdirSync(folder);
    writeFileSync(join(folder, "README.md"), "Mine");
    for (const target of [folder, join(folder, "README.md")]) {
      assert.throws(() => scaffold(target, options), { name: "InputError", message: /not an empty folder/ });
    }
    assert.equal(readFileSync(join(folder, "README.md"), "utf8"), "Mine");
  });

  it("names the package after its folder, or asks for a name before writing anything", () => {
    const folder = scaffold(join(parent, "My 笔记 Notes!"), options);
    assert.equal(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name, "my-notes");
    for (const name of [undefined, "Notes", 'a"b', "../a"]) {
      assert.throws(() => scaffold(join(parent, "笔记"), { ...options, name }), {
        name: "InputError",
        message: /--name/,
      });
    }
    assert.equal(existsSync(join(parent, "笔记")), false);
    assert.match(planOf(`@me/9${"x".repeat(99)}`, ["tool"]).toolName, /^[a-z]\w{0,63}$/);
  });

  it("lets npm 12 fetch the SDK from git, and only when it comes from there", () => {
    const hasSetting = (sdk, name) => existsSync(join(scaffold(join(parent, name), { ...options, sdk }), ".npmrc"));
    assert.deepEqual([hasSetting(options.sdk, "git"), hasSetting("file:/git/sdk.tgz", "file")], [true, false]);
  });

  it("depends on the source that it was installed from, wherever the new folder is", () => {
    const installed = join(parent, "npx", "node_modules", "dsh-tenon");
    mkdirSync(installed, { recursive: true });
    writeFileSync(join(installed, "package.json"), "{}");
    const sourceAfter = (source) => {
      writeFileSync(join(parent, "npx", "package.json"), JSON.stringify({ dependencies: { "dsh-tenon": source } }));
      return findSdk(undefined, join(installed, "cli")).source;
    };
    assert.equal(sourceAfter("file:../sdk.tgz"), `file:${join(parent, "sdk.tgz")}`);
    for (const source of ["git+file:///srv/tenon#main", "github:a/b", "^1.0.0"]) {
      assert.equal(sourceAfter(source), source);
    }
    assert.throws(() => sourceAfter(undefined), { name: "InputError", message: /--sdk/ });
  });

  it("for every choice of parts, imports what it uses and nothing else, and its bugs apply", () => {
    const all = Object.keys(PARTS);
    for (let choice = 1; choice < 2 ** all.length; choice++) {
      const parts = all.filter((_, index) => choice >> index & 1);
      const plan = planOf("notes", parts);
      const files = { ...hostFiles(plan), ...clientFiles(plan), ...testFiles(plan) };
      for (const [file, text] of Object.entries(files)) {
        const body = text.replace(/^import .*/gm, "");
        const imports = text.match(/^import .*/gm)?.join("\n") ?? "";
        for (
          const name of "z Hono validated countWords resultOf hostOf eventually beforeStep defineTool openSettings"
            .split(" ")
        ) {
          const isUsed = new RegExp(`(?<!function |\\.)\\b${name}[.(<]`).test(body);
          assert.equal(new RegExp(`[ {]${name}[, ]`).test(imports), isUsed, `${name} in ${file} with ${parts}`);
        }
        for (const [, path] of imports.matchAll(/"(\.[^"]+)"/g)) assert.ok(posix.join(file, "..", path) in files, path);
        const [, edited, find] = /file: "(.*?)", find: "(.*?)"/.exec(text) ?? [];
        if (edited) assert.equal(files[edited].split(find).length, 2, `${file} with ${parts}`);
      }
    }
  });
});
