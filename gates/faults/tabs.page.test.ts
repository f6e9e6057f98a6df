import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { eventually, useDsh } from "dsh-tenon/testing";
import { ALL_THREE, ask, openSavers } from "./plugins.fixture.ts";

const shows = (locator, pattern) => eventually(async () => assert.match(`${await locator.allInnerTexts()}`, pattern));
const noteOn = (tab) => tab.getByLabel("Note for the AI");
const statusOn = (tab) => tab.locator(".pb").getByRole("status");

describe("three plugins in two tabs", () => {
  const dsh = useDsh(ALL_THREE);
  let savers, chat, left, right;
  before(async () => void ({ savers, chat } = await openSavers(dsh)));

  it("keep every one of many changes that arrive together", async () => {
    const numbers = [1, 2, 3, 4, 5, 6];
    await Promise.all(savers.flatMap(({ save }) => numbers.map(save)));
    for (const { name, has } of savers) {
      for (const n of numbers) assert.ok(await has(n), `${name} lost its change ${n}`);
    }
  });

  it("show in one tab what was typed in the other", async () => {
    left = await dsh.openPage({ session: chat });
    right = await left.newTab();
    await noteOn(left).fill("Seen twice");
    await eventually(async () => assert.equal(await noteOn(right).inputValue(), "Seen twice"));
    assert.deepEqual([...left.errors, ...right.errors], []);
  });

  it("say what is not saved while the connection is down, and keep both tabs' edits", async () => {
    await left.context().setOffline(true);
    await noteOn(left).fill("From the left");
    await noteOn(right).fill("From the right");
    for (const tab of [left, right]) await shows(statusOn(tab), /Not saved yet/);
    await left.context().setOffline(false);
    for (const tab of [left, right]) {
      await eventually(async () => assert.match(await noteOn(tab).inputValue(), /^From the \w+\nFrom the \w+$/));
    }
  });

  it("catch up without a reload when DSH dies and comes back", async () => {
    await right.openTab("Map");
    const map = right.locator(".tm");
    await map.getByRole("treeitem").first().waitFor();
    await dsh.kill();
    await noteOn(left).fill("Typed while DSH was away");
    await shows(statusOn(left), /Not saved yet/);
    await dsh.boot();
    const address = { sessionId: chat.id, boardId: "b", revision: 1 };
    await eventually(async () => assert.match((await ask(dsh, "board", "/open", { address })).text, /DSH was away/));
    await chat.turn("Zebras", "Striped");
    await shows(map, /Zebras/);
    await shows(await right.openSettings("Memory"), /80/);
    for (const tab of [left, right]) assert.equal(await tab.locator("[data-tenon-error]").count(), 0);
  });
});
