import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stock } from "./mod.ts";
import { survey } from "./survey.fixture.ts";

describe("stock profile", () => {
  it("is what a real DSH holds", async () => {
    const { libraries, ...surveyed } = await survey();
    for (const [part, value] of Object.entries(surveyed)) assert.deepEqual(stock[part], value, part);
    // DSH does not pin what its dependencies depend on, so a few of these come and go between installs.
    const gone = stock.libraries.filter((name) => !libraries.includes(name));
    assert.ok(gone.length < stock.libraries.length / 10, `no longer installed: ${gone}`);
  });
});
