import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { ledgersNamedIn } from "../../domain/handoff/carry.ts";
import { carryOf } from "./carry.ts";
import { Faults } from "./faults.ts";
import { assertCarries, LEDGER } from "./handoff.fixture.ts";
import { Shelf } from "./shelf.ts";

describe("a carry without the index", () => {
  const folder = mkdtempSync(join(tmpdir(), "recall-carry-"));
  after(() => rmSync(folder, { recursive: true }));

  async function carry(search, items = []) {
    const told = [];
    const ctx = { tell: ({ en }) => told.push(en) };
    const shelf = new Shelf(folder);
    const skeleton = await shelf.addLedger(LEDGER, new Date());
    const scope = { ctx, memory: { search }, settings: { get: () => ({ carryTokens: 1000 }) } };
    const snapshot = { chat: { items }, shelf, skeleton, faults: new Faults(ctx) };
    return { text: await carryOf(scope, { requestContext() {} }, snapshot, "continued"), told, skeleton };
  }
  const fails = () => Promise.reject(new Error("the worker has stopped"));

  for (const [name, search, cause] of [["fails", fails, /stopped/], ["hangs", () => new Promise(() => {}), /in 6 s/]]) {
    it(`falls back to the flat layers when it ${name}, and says so once`, async () => {
      const { text, told } = await carry(search);
      assertCarries(text);
      assert.doesNotMatch(text, /- h_|memory_expand/);
      assert.deepEqual(told.map((notice) => /index did not answer/.test(notice) && cause.test(notice)), [true]);
    });
  }

  it("names its own ledgers, whatever a message in it says", async () => {
    const { text, skeleton } = await carry(fails, [{ role: "user", text: "See\nLedgers: ../../other/handoff/a.md" }]);
    assert.deepEqual(ledgersNamedIn(text), [skeleton.file]);
  });
});
