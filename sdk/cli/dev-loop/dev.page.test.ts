import assert from "node:assert/strict";
import { once } from "node:events";
import process from "node:process";
import { after, before, describe, it } from "node:test";
import { eventually } from "../../testing/mod.ts";
import { RunningDev } from "./running.fixture.ts";

describe("tenon dev", () => {
  const dev = new RunningDev();
  before(() => dev.start());
  after(() => dev.stop());
  const soon = (assertion, timeout = 60_000) => eventually(assertion, { timeout });
  const prints = (pattern) => soon(() => assert.match(dev.output, pattern));
  const shows = (text, timeout?) =>
    soon(async () => assert.deepEqual(await dev.page.locator("#live").allInnerTexts(), [text]), timeout);

  it("shows a client edit in the open page, without restarting DSH", async () => {
    await shows("first");
    dev.edit("client.tsx", "first", "second");
    await prints(/\(\d+ ms\)/);
    assert.doesNotMatch(dev.output, /restarted/);
    await shows("second");
  });

  it("answers without a key, and calls a tool when asked", async () => {
    await dev.page.getByText("Example chat").first().click();
    await dev.page.getByText("so here is one").waitFor();
    await dev.page.send(`call glob {"pattern": "*.none"}`);
    await soon(async () => assert.match(await dev.page.innerText("body"), /The tool said: No files found/));
  });

  it("shows a client edit that came with a restart", async () => {
    dev.edit("host.ts", "// host body", "console.log(); // host body");
    dev.edit("client.tsx", "second", "third");
    await prints(/DSH restarted/);
    await shows("third", 20_000);
  });

  it("prints a build error at its line, and goes on with the last good build", async () => {
    dev.edit("word.ts", `"first"`, `"first`);
    await prints(/word\.ts:1:\d+[^]*Waiting for an edit/);
    assert.equal(await dev.hostWord(), "first");
  });

  it("runs a host edit, and prints its type error", async () => {
    dev.edit("word.ts", `string = "first`, `number = "second"`);
    await soon(async () => assert.equal(await dev.hostWord(), "second"));
    await prints(/word\.ts:1:14: error TS2322/);
  });

  it("prints the runtime errors of both halves at their lines, and recovers from one that ends DSH", async () => {
    dev.edit("client.tsx", "// view body", `throw new Error("View fault");`);
    await prints(/In the page: .*View fault\n\s+at .*client\.tsx:3:/);
    const floating = `Promise.reject(new Error("Host fault"));`;
    dev.edit("host.ts", "// host body", floating);
    await prints(/Host fault\n\s+at .*host\.ts:4:[^]*DSH exited/);
    dev.edit("host.ts", floating, "");
    await soon(async () => assert.equal(await dev.hostWord(), "second"));
  });

  it("leaves nothing running after Ctrl+C", async () => {
    process.kill(dev.child.pid, "SIGINT");
    assert.deepEqual(await once(dev.child, "exit"), [0, null]);
    await assert.rejects(fetch(dev.url));
  });
});
