import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "./eventually.ts";

describe("eventually", () => {
  it("tries until the assertion holds, and gives its result", async () => {
    let tries = 0;
    assert.equal(await eventually(() => ++tries === 3 ? "ready" : assert.fail("Not yet")), "ready");
  });

  it("fails with the last failed assertion, even when another error came later", async () => {
    const errors = [new assert.AssertionError({ message: "The tab is empty" })];
    const attempt = () => Promise.reject(errors.shift() ?? new Error("The page is navigating"));
    await assert.rejects(eventually(attempt, { timeout: 30 }), { name: "AssertionError", message: "The tab is empty" });
  });
});
