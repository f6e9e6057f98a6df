import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { viewClient, writePackage } from "./fixtures/package.fixture.ts";
import { eventually, useDsh } from "./mod.ts";

describe("pages", () => {
  const dsh = useDsh();
  const view =
    `return h("button", { id: "view", onClick() { throw new Error("clicked"); }, style: { width: 30, height: 30 } });`;
  let session;
  before(async () => {
    await dsh.install(writePackage(dsh.folder, { name: "probe", client: viewClient("Probe", view) }));
    await dsh.restart();
    const toolCalls = [{ name: "glob", arguments: { pattern: "*" }, result: "No files found" }];
    session = await dsh.storeSession([{ question: "A stored question", answer: "A stored answer", toolCalls }]);
  });

  it("opens on the session, in the language and theme asked for, in every tab", async () => {
    const page = await dsh.openPage({ session, language: "zh", theme: "dark" });
    for (const tab of [page, await page.newTab()]) {
      await eventually(async () => assert.match(await tab.locator("body").innerText(), /A stored answer/));
      assert.equal(await tab.locator("html[lang=zh-CN] body[data-ds-dark-theme]").count(), 1);
      assert.deepEqual(tab.errors, []);
    }
    await page.context().close();
  });

  it("sends a prompt, opens views, and reports their faults", async () => {
    const page = await dsh.openPage({ session });
    dsh.model.reply("A live answer");
    await page.send("A typed question");
    await eventually(async () => assert.match(await page.locator("body").innerText(), /A live answer/));

    await page.openTab("Probe");
    await page.click("#view");
    await eventually(() => assert.match(page.errors.join(), /clicked/), { timeout: 5000 });
    assert.deepEqual((await page.axe("#view")).map(({ rule }) => rule), ["button-name"]);
    await (await page.openSettings("Probe")).locator("#view").waitFor();
  });
});
