import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { run } from "./run.ts";

describe("setting up a tool", () => {
  const cache = mkdtempSync(join(tmpdir(), "缓存 "));
  after(() => rmSync(cache, { recursive: true }));
  const script = fileURLToPath(new URL("../fixtures/set-up.fixture.ts", import.meta.url));
  const setUp = (file) =>
    run(process.execPath, ["run", "-A", script, file], { env: { ...process.env, TENON_CACHE: cache } });

  it("starts afresh after a failure, and happens once for processes that ask together", async () => {
    assert.equal((await setUp("half")).code, 1);
    const outcomes = await Promise.all([setUp("whole"), setUp("whole"), setUp("whole")]);
    assert.deepEqual(outcomes.map(({ code }) => code), [0, 0, 0]);
    assert.equal(readFileSync(join(cache, "installs"), "utf8"), "xx");
    assert.deepEqual(readdirSync(join(cache, "tool")).sort(), [".tenon-done", "whole"]);
  });
});
