import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import process from "node:process";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { eventually } from "../eventually.ts";

describe("a DSH whose parent is killed", () => {
  it("ends, and its scratch folder goes", async () => {
    const script = fileURLToPath(new URL("../fixtures/parent.fixture.ts", import.meta.url));
    const parent = spawn(process.execPath, ["run", "-A", script], { stdio: ["ignore", "pipe", "inherit"] });
    const { pid, folder, url } = JSON.parse((await once(parent.stdout, "data")).toString());
    parent.kill("SIGKILL");
    try {
      await eventually(() => assert.equal(existsSync(folder), false), { timeout: 30_000 });
      await assert.rejects(fetch(url));
    } catch (error) {
      process.kill(pid, "SIGKILL");
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
  });
});
