import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bootUntil } from "./fixtures/boot.fixture.ts";

describe("booting a plugin whose style DSH gave to another", () => {
  it("names the heir, and passes the styles that are rightly owned", async () => {
    // Which plugin loads next is a race, so this one does to its style what DSH's loader would.
    const client = `
      const add = (css) => Object.assign(document.head.appendChild(document.createElement("style")), { textContent: css });
      add(".in-factory {}");
      return { apply() {
        add(".tagged {}").dataset.plugin = "bad";
        add(".nicknamed {}").dataset.plugin = "my-styles";
        add(".stray {}").dataset.plugin = "tenon-probe";
      } };`;
    const messages = (await bootUntil("views", { name: "bad", client })).map(({ message }) => message);
    assert.equal(messages.length, 1, messages.join("\n"));
    assert.match(messages[0], /credits it to tenon-probe.*\.stray/);
  });
});
