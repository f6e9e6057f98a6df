import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import process from "node:process";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

const run = (...args) =>
  spawnSync(process.execPath, ["run", "-A", fileURLToPath(new URL("./sample.fixture.ts", import.meta.url)), ...args], {
    encoding: "utf8",
  });

describe("runCommand", () => {
  it("exits 0 when fine, 1 on a fault of the input, and 2 on wrong usage or a failure, with no stack", () => {
    const runs = [["do", "fine"], ["do", "--help"], ["do", "input"], ["do"], ["undo"], ["do", "crash"]].map((args) =>
      run(...args)
    );
    assert.deepEqual(runs.map(({ status }) => status), [0, 0, 1, 2, 2, 2]);
    assert.deepEqual([runs[2].stdout, runs[2].stderr, runs[5].stderr], ["", "sample: Mend it\n", "sample: Broken\n"]);
  });
});
