import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { parseEntries } from "../domain/entries.ts";
import { APP, Scratch } from "../fixtures/scratch.ts";

const SCRIPT = fileURLToPath(new URL("../fixtures/writing-process.ts", import.meta.url));
const EACH = 200;

/** Kills the writer after each of `kills`, and starts another past the write that it may have been making. */
async function write(home, name, kills) {
  const acknowledged = [];
  for (let first = 0; acknowledged.length < EACH; first = acknowledged.at(-1) + 2) {
    const killAfter = kills.shift();
    const end = first + EACH - acknowledged.length;
    const child = spawn(process.execPath, ["run", "-A", SCRIPT, home, name, first, end].map(String), {
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface({ input: child.stdout })) {
      if (acknowledged.push(Number(line)) === killAfter) setTimeout(() => child.kill("SIGKILL"), killAfter % 7);
    }
    assert.ok(acknowledged.at(-1) >= first, "a writer failed");
  }
  return acknowledged.map((number) => `${name}-${number}`);
}

describe("eight processes writing one file", () => {
  it("leave every acknowledged write there once, and none torn, with kills among them", async () => {
    await using scratch = new Scratch();
    const writers = Array.from(
      { length: 8 },
      (_, n) => write(scratch.home, `w${n}`, n % 2 ? [10 + n * 5, 100 + n * 3] : []),
    );
    const acknowledged = (await Promise.all(writers)).flat();
    const entries = parseEntries(readFileSync(scratch.path(`${APP}/2026-01-05.md`), "utf8"), "log");
    const stored = entries.map(({ text }) => /^- \d\d:\d\d (\S+) 完整\nend of \1$/.exec(text)?.[1]);
    assert.equal(acknowledged.length, 8 * EACH);
    assert.ok(stored.every(Boolean) && entries.every((entry) => entry.anchor), "an entry is torn");
    assert.equal(new Set(stored).size, stored.length, "an entry is doubled");
    assert.deepEqual(acknowledged.filter((name) => !stored.includes(name)), []);
  });
});
