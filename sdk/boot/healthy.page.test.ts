import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { boot } from "./fixtures/boot.fixture.ts";
import { keeper, pet } from "./fixtures/healthy.fixture.ts";
import { STEPS } from "./life.ts";

describe("booting healthy plugins", () => {
  it("takes them through every step together, finds nothing, and says what they leave", async () => {
    const progress = [];
    const calls = [{ name: "pet_search", args: { text: "cat" } }, { name: "keeper_search", args: {} }];
    const onProgress = (text) => {
      // They are taken apart only after a finding, and that need not be waited for.
      assert.doesNotMatch(text, /^pet alone/, `Something was found after: ${progress.at(-1)}`);
      progress.push(text);
    };
    assert.deepEqual(await boot([pet, keeper], { calls, onProgress }), []);
    assert.deepEqual(STEPS.filter(({ title }) => !progress.includes(title)), []);
    assert.match(progress.join("\n"), /^left behind: dsh.keeper\.yml$/m);
  });
});
