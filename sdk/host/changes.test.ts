import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { announce, changesAfter } from "./changes.ts";

const ask = (after, holds = false) => changesAfter(after, holds, AbortSignal.any([]));

describe("the feed of changes", () => {
  it("gives each changed topic once, and wakes a request that waits", async () => {
    const start = await ask();
    const waiting = ask(start, true);
    for (const topic of ["a", "b", "a"]) announce("notes", topic);
    assert.deepEqual((await waiting).topics, [["notes", "b"], ["notes", "a"]]);
    assert.deepEqual((await ask(await waiting)).topics, []);
  });

  it("says that anything may have changed for a new page, another host's cursor or a forgotten one", async () => {
    const start = await ask();
    assert.equal(start.topics, null);
    assert.equal((await ask({ ...start, epoch: "another" })).topics, null);
    for (let topic = 0; topic <= 1000; topic++) announce("notes", `${topic}`);
    assert.equal((await ask(start)).topics, null);
  });
});
