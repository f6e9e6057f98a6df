import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import * as fc from "fast-check";
import * as z from "zod";
import { openSettings, openStore } from "./mod.ts";

const root = mkdtempSync(join(tmpdir(), "tenon 存储 "));
after(() => rmSync(root, { recursive: true }));

function scope() {
  const told = [];
  const dataDir = mkdtempSync(join(root, "data"));
  const files = (name) => readdirSync(join(dataDir, name)).map((file) => join(dataDir, name, file));
  return {
    name: "notes",
    dataDir,
    told,
    files,
    effect() {},
    tell: (text) => told.push(text),
    notify: (topic) => told.push(topic),
  };
}

const notes = { name: "notes", version: 1, schema: z.object({ text: z.string() }), initial: () => ({ text: "" }) };

describe("openStore", () => {
  it("keeps any keys apart, in its own folder, on file systems that ignore case too", async () => {
    const ctx = scope();
    const store = openStore(ctx, notes);
    const hard = ["", "..", "../../x", "a/b", "a\\b", "A", "a", "con", "\ud800", "\ud801", "长".repeat(500)];
    const keys = [...new Set([...hard, ...await fc.sample(fc.string({ unit: "binary" }), { seed: 4, numRuns: 10 })])];
    await Promise.all(keys.map((key, index) => store.update(key, () => ({ text: `${index}` }))));
    for (const [index, key] of keys.entries()) assert.deepEqual(await store.read(key), { text: `${index}` });
    assert.deepEqual(readdirSync(ctx.dataDir), ["notes"]);
    assert.equal(new Set(ctx.files("notes").map((file) => file.toLowerCase())).size, keys.length);
    await store.remove("a");
    assert.deepEqual(await store.read("a"), { text: "" });
  });

  it("loses no concurrent change, and writes none that throws or breaks the schema", async () => {
    const store = openStore(scope(), notes);
    const append = ({ text }) => Promise.resolve({ text: `${text}x` });
    const changes = [append, () => assert.fail("no"), append, () => ({ text: 1 }), append];
    const results = await Promise.allSettled(changes.map((change) => store.update("k", change)));
    assert.deepEqual(results.map(({ status }) => status === "fulfilled"), [true, false, true, false, true]);
    assert.deepEqual(await store.read("k"), { text: "xxx" });
  });

  it("sets a damaged file aside whole, and tells the user", async () => {
    const inGbk = '{"version":1,"data":{"text":"\xd6\xd0\xce\xc4"}}';
    for (const damage of ['{"version":1,"da', "", "null", '{"version":1,"data":{"text":1}}', inGbk]) {
      const ctx = scope();
      const store = openStore(ctx, notes);
      await store.update("k", () => ({ text: "a" }));
      writeFileSync(ctx.files("notes")[0], damage, "latin1");
      assert.deepEqual(await store.read("k"), { text: "" });
      await store.update("k", () => ({ text: "b" }));
      const aside = ctx.files("notes").filter((file) => file.includes(".damaged-"));
      assert.deepEqual(aside.map((file) => readFileSync(file, "latin1")), [damage]);
      assert.deepEqual(ctx.told.map(({ en, zh }) => en.includes(aside[0]) && zh.includes(aside[0])), [true]);
    }
  });

  it("migrates an older file, also as an editor saves it, and leaves a newer one alone", async () => {
    const ctx = scope();
    const old = openStore(ctx, notes);
    await old.update("会话/1", () => ({ text: "" }));
    const [file] = ctx.files("notes");
    copyFileSync(new URL("./fixtures/document-v1.json", import.meta.url), file);
    writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replace("\n", "\r\n")}`);

    const migrations = { 1: ({ text }) => text, 2: (text) => [text] };
    const current = openStore(ctx, {
      name: "notes",
      version: 3,
      schema: z.array(z.string()),
      initial: () => [],
      migrations,
    });
    assert.deepEqual(await current.update("会话/1", (lines) => [...lines, "new"]), ["kept", "new"]);
    await assert.rejects(old.update("会话/1", () => ({ text: "" })), /newer release/);
    assert.deepEqual(await current.read("会话/1"), ["kept", "new"]);
  });
});

describe("openSettings", () => {
  const withDefault = (size) => ({
    version: 1,
    schema: z.object({ size: z.number().default(size), mood: z.string().default("calm") }),
  });

  it("stores only what was changed, so that a later default applies", async () => {
    const ctx = scope();
    const settings = await openSettings(ctx, withDefault(1));
    assert.deepEqual(await settings.update({ mood: "glad" }), { size: 1, mood: "glad" });
    await assert.rejects(settings.update({ size: "big" }), /size: /);
    assert.deepEqual(ctx.told, ["settings"]);
    assert.deepEqual((await openSettings(ctx, withDefault(2))).get(), { size: 2, mood: "glad" });
    assert.deepEqual(await settings.update({ mood: undefined }), { size: 1, mood: "calm" });
  });
});
