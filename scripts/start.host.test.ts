import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { after, describe, it } from "node:test";
import { eventually } from "dsh-tenon/testing";
import { Connection } from "../sdk/testing/dsh/connection.ts";

describe("deno task start", () => {
  const [folder, usersOwn] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "start 目录 ")));
  after(() => [folder, usersOwn].forEach((path) => rmSync(path, { recursive: true })));

  /** Starts it, lists the chats, and stops it. */
  async function visit() {
    const env = { ...process.env, DEEPSEEK_API_KEY: "", DSH_HOME: usersOwn };
    const args = ["run", "-A", join(import.meta.dirname, "start.ts"), "--folder", folder, "--language", "en"];
    const child = spawn(process.execPath, args, { env });
    const exited = once(child, "exit");
    let [url, said] = ["", ""];
    child.stdout.on("data", (text) => url += text);
    child.stderr.on("data", (text) => said += text);
    try {
      await eventually(() => assert.ok(url || child.exitCode !== null, said), { timeout: 240_000 });
      assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\S*\n$/, said);
      const { items } = await (await Connection.open(url)).call("session.list");
      return { said, chats: items.filter(({ blank }) => !blank).map(({ sessionId }) => sessionId).sort() };
    } finally {
      child.kill();
      await exited;
    }
  }

  it("has example chats, made once, says that the model is scripted, and leaves the user's DSH alone", async () => {
    const first = await visit();
    assert.ok(first.chats.length >= 3, first.said);
    assert.match(first.said, /scripted demo model/);
    assert.doesNotMatch(first.said, / failed: /);
    assert.deepEqual((await visit()).chats, first.chats);
    assert.deepEqual(readdirSync(usersOwn), []);
  });
});
