import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { DEFAULT_SETTINGS } from "../domain/settings.ts";
import { useFolder } from "./fixtures/logs.ts";
import { storeAsHost } from "./fixtures/stored.ts";
import { readStored } from "./stored.ts";

describe("what the tab stored", () => {
  const home = useFolder();
  const marks = { pins: { 3: 1 }, verdicts: {} };

  it("is read back for its session alone", async () => {
    await storeAsHost(home, "one", marks, { maxDepth: 2 });
    assert.deepEqual(await readStored("one", home), { marks, settings: { ...DEFAULT_SETTINGS, maxDepth: 2 } });
    assert.deepEqual((await readStored("other", home)).marks.pins, {});
  });

  it("gives way to the defaults when the settings cannot be read, with a warning and the file kept", async (test) => {
    const warned = test.mock.method(console, "error", () => {});
    const folder = join(await storeAsHost(home, "one", marks, { maxDepth: 2 }), "settings");
    const file = join(folder, readdirSync(folder).find((name) => name.endsWith(".json")));
    writeFileSync(file, '{"version":2}');
    assert.deepEqual(await readStored("one", home).catch(String), { marks, settings: DEFAULT_SETTINGS });
    assert.match(warned.mock.calls[0].arguments[0], /defaults apply.*newer release/);
    assert.equal(readFileSync(file, "utf8"), '{"version":2}');
  });
});
